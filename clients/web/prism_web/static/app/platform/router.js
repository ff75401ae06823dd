// Addresses to views: /race/CODE is the route "/race/" with the id CODE, and /e/CODE/host the route "/e/*/host".

import { pause, Refusal, send, untilDown, untilUnreachable } from "./connection.js";
import { elementAt, fill } from "./dom.js";
import { loadWholeCatalogue } from "./language.js";
import { plainCode, withoutPunctuation } from "./links.js";
import { tr } from "./messages.js";
import { Scope } from "./scope.js";
import { pagePath, site, withBase, withoutBase } from "./site.js";
import { savedInHistory } from "./store.js";
import { fromRelease, isFailedLoad } from "./upgrades.js";
import { actions, button, link, page } from "./widgets.js";
import { dotted } from "./words.js";

// A view that needs no server is ready within this time.
const OFFLINE_VIEW_MS = 300;

// Safari refuses more than 100 changes of the history in 30 s.
const PLACE_RESTS_MS = 350;
// A view has all its parts within this time.
const FILLS_IN_MS = 3000;

const main = elementAt("main");
/** Each view, and the tab that it belongs under. @type {Record<string, [View, string]>} */
const routes = {};
/** @type {() => Child} */
let pageWhileOffline;
/** @type {() => View | undefined} */
let overridingView;
let scope = new Scope();
let titleAlert = "";
/** What is yet to be written into the address. @type {Parameters<typeof keepPlace>[0]} */
let unsavedPlace = {};
let placeTimer = 0;

/** @type {View} */
const nowhere = () =>
	page(tr("No such page"), tr("Check the address."), actions(link(tr("Today’s board"), "/", ".primary")));

/** @param {unknown} error */
function errorPage(error) {
	const isRefusal = error instanceof Refusal;
	if (!isRefusal) reportError(error);
	return page(
		tr("Can’t open this"),
		isRefusal ? error.message : tr("Something went wrong on this page."),
		actions(link(tr("Today’s board"), "/", ".primary"), button(tr("Try again"), isRefusal ? render : reload)),
	);
}

const reload = () => location.reload();

/** A view whose code is fetched when it is opened. @template M @param {() => Promise<M>} load @param {keyof M} name @returns {View} */
export const lazy = (load, name) => async (scope, id, query) => {
	try {
		const module = await fromRelease(loadWholeCatalogue().then(load));
		return scope.open && (await /** @type {View} */ (module[name])(scope, id, query));
	} catch (error) {
		if (!isFailedLoad(error)) throw error;
		// Browsers remember that an import failed, so only a new page can try again.
		scope.on("welcome", window.loadAgain);
		await Promise.race([untilDown(), pause(OFFLINE_VIEW_MS).then(() => Promise.reject(error))]);
		return pageWhileOffline();
	}
};

/** @param {string} tab The one in the menu that they belong under, or "". @param {Record<string, View>} views */
export function addRoutes(tab, views) {
	for (const [path, view] of Object.entries(views)) routes[path] = [view, tab];
}

/** @param {string} path @returns {{ id: string, route?: [View, string?] }} */
function routeOf(path) {
	const [, name, id, part] = path.split("/").map(withoutPunctuation);
	return { id, route: routes[`/${name}/*/${part}`] ?? routes[`/${name}${id ? "/" : ""}`] };
}

/** Where any of our links leads, even inside a message; or else a code. @param {string} typed @param {string} routeOfCodes */
export function addressOf(typed, routeOfCodes) {
	const paths = [...typed.replaceAll("//", "").matchAll(/(?=(\/\w\S*))/g)].map(([, path]) => withoutBase(path));
	return paths.find((path) => routeOf(path.split(/[?#]/)[0]).route) ?? routeOfCodes + plainCode(typed);
}

/**
 * Put a view's place, such as its page or filter, in the address, where Back and a reload find it.
 * @param {Record<string, string | number | undefined>} parts Those that are empty or 0 are taken out.
 */
export function keepPlace(parts) {
	Object.assign(unsavedPlace, parts);
	clearTimeout(placeTimer);
	placeTimer = setTimeout(savePlace, PLACE_RESTS_MS);
}

/** A part of the place that the view was opened at. @param {string} name */
export const keptPlace = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** Likewise, as a whole number from 0. @param {string} name */
export const keptCount = (name) => Number(keptPlace(name).match(/^\d{1,6}$/)?.[0] ?? 0);

function savePlace() {
	if (!placeTimer) return;
	const address = new URL(location.href);
	for (const [name, value] of Object.entries(unsavedPlace)) {
		if (value) address.searchParams.set(name, `${value}`);
		else address.searchParams.delete(name);
	}
	dropUnsavedPlace();
	if (!main.inert) savedInHistory.set("scroll", `${scrollY}`);
	history.replaceState(savedInHistory, "", address);
}

function dropUnsavedPlace() {
	clearTimeout(placeTimer);
	[unsavedPlace, placeTimer] = [{}, 0];
}

/** Parts of a view may fill in later, so this goes on until the player does something. @param {number} top */
function scrollBackTo(top) {
	scrollTo(0, top);
	if (!top) return;
	const waiting = scope.child();
	const growth = new ResizeObserver(() => scrollTo(0, top));
	growth.observe(main);
	waiting.cleanups.push(() => growth.disconnect());
	const stop = () => waiting.close();
	for (const type of ["wheel", "pointerdown", "keydown"]) waiting.listen(type, stop);
	setTimeout(stop, FILLS_IN_MS);
}

/** Show the present address afresh. */
export function render() {
	savePlace();
	return showAddress(0);
}

/** After Back, Forward or a reload. The browser would scroll before the view is there. */
function returnToAddress() {
	dropUnsavedPlace();
	const top = new Map(history.state).get("scroll") ?? "0";
	savedInHistory.set("scroll", top);
	showAddress(Number(top));
}

/** @param {number} top How far to scroll it. */
async function showAddress(top) {
	scope.close();
	const mine = new Scope();
	scope = mine;
	send({ t: "unwatch" });
	const { id, route: [view, section] = [nowhere] } = routeOf(pagePath());
	const pressed = main.contains(document.activeElement) && document.activeElement?.closest("nav a")?.textContent;
	for (const tab of document.querySelectorAll("#top a")) {
		tab.ariaCurrent = tab.getAttribute("href") === withBase(section ?? "-") ? "page" : null;
	}
	main.inert = true;
	dispatchEvent(new Event("render"));

	/** @param {Child} content */
	function show(content) {
		if (!mine.open) return;
		main.inert = false;
		fill(main, content);
		setTitleAndFocus([...main.querySelectorAll("a")].find((tab) => tab.textContent === pressed));
		scrollBackTo(top);
	}
	const content = (async () => (overridingView() ?? view)(mine, id, new URLSearchParams(location.search)))().catch(
		errorPage,
	);
	const stuck = untilUnreachable().then(() => pause(OFFLINE_VIEW_MS));
	if (await Promise.race([content.then(() => false), stuck.then(() => true)])) show(pageWhileOffline());
	show(await content);
}

export function setTitle() {
	document.title = dotted(titleAlert || main.querySelector("h1")?.textContent, site.name);
}

/** Name the tab and place the focus, after a view has changed. @param {HTMLElement} [target] */
export function setTitleAndFocus(target) {
	setTitle();
	(target ?? elementAt("main [data-focus]") ?? main).focus({ preventScroll: true });
}

/** Put this in the tab's name, in place of the view's, until it is set to "". @param {string} text */
export function setAlert(text) {
	titleAlert = text;
	setTitle();
}

/** @param {string} address */
export function go(address, replace = false) {
	savePlace();
	const same = address === pagePath() + location.search;
	savedInHistory.delete("scroll");
	history[replace || same ? "replaceState" : "pushState"](savedInHistory, "", withBase(address));
	render();
}

/** What a view gives when another address should be shown instead. @param {string} address */
export function redirect(address) {
	go(address, true);
	return null;
}

/**
 * @param {() => Child} whileOffline
 * @param {() => View | undefined} override Gives a view to show in place of the address's own.
 */
export function startRouting(whileOffline, override) {
	pageWhileOffline = whileOffline;
	overridingView = override;
	history.scrollRestoration = "manual";
	addEventListener("popstate", returnToAddress);
	addEventListener("scroll", () => keepPlace({}));
	addEventListener("click", (event) => {
		const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
		if (!href?.startsWith("/") || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
		event.preventDefault();
		go(withoutBase(href));
	});
	returnToAddress();
}
