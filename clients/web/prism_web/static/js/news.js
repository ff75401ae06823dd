// The page's one line of news. It is under the menu, except during a game, where that would move the board.
import { find, h, patch } from "./dom.js";

/** The most urgent first. @type {Record<"seat" | "day", Headline | undefined>} */
const headlines = { seat: undefined, day: undefined };

export function newsLink() {
	const [text, href] = Object.values(headlines).find(Boolean) ?? [];
	return href && h("a", { href }, text);
}

/** @param {keyof typeof headlines} kind @param {Headline} [headline] */
export function setNews(kind, headline) {
	headlines[kind] = headline;
	patch(find("#news"), newsLink());
}
