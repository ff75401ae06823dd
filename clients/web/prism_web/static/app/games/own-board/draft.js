// The board in the editor, kept in this browser so that leaving the page loses no ball.

import { tr } from "../../platform/messages.js";
import { savedOften } from "../../platform/store.js";
import { listOf } from "../../platform/words.js";
import { PALETTE } from "../palette.js";
import { PLACES, parseBoard } from "../rules.js";

export const LEAST_TUBES = 3;
export const MOST_TUBES = 18;
const FIRST_TUBES = 6;

/** @param {string[]} tubes */
export const notation = (tubes) => tubes.map((tube) => tube || "-").join("/");

/** @returns {{ tubes: string[], notes: string[] }} */
export const savedDraft = () =>
	JSON.parse(savedOften.get("draft") ?? "null") ?? { tubes: Array(FIRST_TUBES).fill(""), notes: [] };

/** @param {string[]} tubes @param {string[]} notes How its text was read. */
export const saveDraft = (tubes, notes = []) => savedOften.set("draft", JSON.stringify({ tubes, notes }));

/** How many balls each colour that has been begun still lacks. @param {string[]} tubes */
export function missingBalls(tubes) {
	/** @type {Map<string, number>} */
	const missing = new Map();
	for (const ball of [...tubes.join("")].sort()) missing.set(ball, (missing.get(ball) ?? PLACES) - 1);
	return missing;
}

/** What was skipped or assumed. @param {WrittenBoard} written */
export const doubtsOf = ({ skipped, marks, spares_assumed: assumed }) => [
	...skipped.map((line) => tr("Skipped {text}.", { text: line })),
	...marks.map((mark) => tr("Took {mark} for an empty place.", { mark })),
	...(assumed ? [tr("No empty tubes were given, so two are assumed.")] : []),
];

/** The colours that are shown under another name, or "". @param {WrittenBoard} written */
export function legendOf({ names }) {
	const renamed = names
		.filter(([letter, name]) => name.toLowerCase() !== PALETTE[letter][0].toLowerCase())
		.map(([letter, name]) => tr("{name} is {colour}", { name, colour: PALETTE[letter][0] }));
	return renamed.length ? tr("Here {list}.", { list: listOf(renamed) }) : "";
}

/** Put a board that was read into the editor. @param {WrittenBoard} written */
export const draftWritten = (written) =>
	saveDraft(parseBoard(written.tubes), [...doubtsOf(written), legendOf(written)]);
