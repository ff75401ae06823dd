// My notices, followed wherever on the page I am. What shows them is fetched only when there is one.
import { on, request } from "../platform/connection.js";
import { loadWholeCatalogue } from "../platform/language.js";

/** Newest first. @type {Notice[]} */
export let myNotices = [];

/**
 * For what nobody has asked to see. If it cannot be fetched it is left out, since a reload might break into a game.
 * @template M @param {() => Promise<M>} load
 */
export const loadUnasked = (load) =>
	loadWholeCatalogue()
		.then(load)
		.catch(() => undefined);

on("welcome", () => request("notices", { follow: true }).catch(() => {}));
on("notices", async ({ notices }) => {
	const isNews = notices.length + myNotices.length > 0;
	myNotices = notices;
	if (isNews) (await loadUnasked(() => import("./alerts.js")))?.showAlerts();
});
