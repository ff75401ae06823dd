// The page's one line of news. It is under the menu, except during a game, where that would move the board.
import { elementAt, h, patch } from "./dom.js";

/** The most urgent first. @type {{ rank: number, isForBoards: boolean, headline?: Headline }[]} */
const newsSources = [];

export function newsLink(isUnderBoard = false) {
	const source = newsSources.find(({ headline, isForBoards }) => headline && (isForBoards || !isUnderBoard));
	const [text = "", href] = source?.headline ?? [];
	return href && h("a", { href }, typeof text === "string" ? text : text());
}

/**
 * Gives the way to set one kind of news, or with no headline to clear it.
 * @param {number} rank The lowest that has a headline shows. @returns {(headline?: Headline) => void}
 */
export function newsSource(rank, isForBoards = true) {
	/** @type {(typeof newsSources)[number]} */
	const source = { rank, isForBoards };
	newsSources.push(source);
	newsSources.sort((a, b) => a.rank - b.rank);
	return (headline) => {
		source.headline = headline;
		patch(elementAt("#news"), newsLink());
	};
}
