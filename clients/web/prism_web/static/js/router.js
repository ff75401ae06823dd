// Addresses to views: /race/CODE is the view "race/" with the id CODE.

import { Refusal, send } from "./connection.js";
import { fill, find } from "./dom.js";
import { Scope } from "./scope.js";
import { savedInHistory } from "./store.js";
import { actions, button, link, page } from "./widgets.js";

const main = find("main");
/** @type {Record<string, [View, string]>} */
let routes = {};
let scope = new Scope();

/** @type {View} */
const nowhere = () => page("No such page", "Check the address.", actions(link("Today’s board", "/", ".primary")));

export async function render() {
	scope.close();
	const mine = new Scope();
	scope = mine;
	send({ t: "unwatch" });
	document.querySelector("dialog")?.close();
	const [, name, id] = location.pathname.split("/");
	const [view, section] = routes[`/${name}${id ? "/" : ""}`] ?? [nowhere];
	const pressed = main.contains(document.activeElement) && document.activeElement?.closest("nav a")?.textContent;
	for (const tab of document.querySelectorAll("#top a")) {
		tab.ariaCurrent = tab.getAttribute("href") === section ? "page" : null;
	}
	main.inert = true;
	dispatchEvent(new Event("render"));
	let content;
	try {
		content = await view(mine, id, new URLSearchParams(location.search));
	} catch (error) {
		if (!(error instanceof Refusal)) reportError(error);
		const why = error instanceof Refusal ? error.message : "Something went wrong on this page.";
		content = page(
			"Can’t open this",
			why,
			actions(link("Today’s board", "/", ".primary"), button("Try again", render)),
		);
	}
	if (!mine.open) return;
	main.inert = false;
	fill(main, content);
	setTitleAndFocus([...main.querySelectorAll("a")].find((tab) => tab.textContent === pressed));
	scrollTo(0, 0);
}

/** Name the tab and place the focus, after a view has changed. @param {HTMLElement} [target] */
export function setTitleAndFocus(target) {
	document.title = `${main.querySelector("h1")?.textContent} · Prism Sort`;
	(target ?? find("main [data-focus]") ?? main).focus({ preventScroll: true });
}

/** @param {string} address */
export function go(address, replace = false) {
	const same = address === location.pathname + location.search;
	history[replace || same ? "replaceState" : "pushState"](savedInHistory, "", address);
	render();
}

/** @param {typeof routes} table Each view, and the tab that it belongs under. */
export function route(table) {
	routes = table;
	addEventListener("popstate", render);
	addEventListener("click", (event) => {
		const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
		if (!href?.startsWith("/") || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
		event.preventDefault();
		go(href);
	});
	render();
}
