// The board in the editor, kept in this browser so that leaving the page loses no ball.

import { tr } from "../../platform/messages.js";
import { savedOften } from "../../platform/store.js";
import { sentences } from "../../platform/words.js";
import { PALETTE } from "../palette.js";
import { PLACES, parseBoard } from "../rules.js";

export const LEAST_TUBES = 3;
export const MOST_TUBES = 18;
const USUAL_SPARES = 2;
const FIRST_TUBES = 2 + USUAL_SPARES;

/** @typedef {{ tubes: string[], notes: string[], names: Record<string, string> }} Draft `notes` say how its text was read, and `names` are the player's own. */

/** @param {string[]} tubes */
export const notation = (tubes) => tubes.map((tube) => tube || "-").join("/");

/** @returns {string[]} */
export const noBalls = () => Array(FIRST_TUBES).fill("");

/** @returns {Draft} */
export const savedDraft = () => ({
	tubes: noBalls(),
	notes: [],
	names: {},
	...JSON.parse(savedOften.get("draft") ?? "{}"),
});

/** @param {Draft} draft */
export const saveDraft = (draft) => savedOften.set("draft", JSON.stringify(draft));

/** The spare tubes stay as many when a colour comes or goes, unless there were more than the usual. @param {string[]} before @param {string[]} after */
export function withSparesKept(before, after) {
	const [were, are] = [missingBalls(before).size, missingBalls(after).size];
	if (before.length - were > USUAL_SPARES) return after;
	if (are > were && after.length === before.length) return [...after, ""];
	const lastEmpty = after.lastIndexOf("");
	return are < were && after.length > FIRST_TUBES ? after.filter((_, tube) => tube !== lastEmpty) : after;
}

/** How many balls each colour that has been begun still lacks. @param {string[]} tubes */
export function missingBalls(tubes) {
	/** @type {Map<string, number>} */
	const missing = new Map();
	for (const ball of [...tubes.join("")].sort()) missing.set(ball, (missing.get(ball) ?? PLACES) - 1);
	return missing;
}

/** What was skipped or assumed. @param {WrittenBoard} written */
export const doubtsOf = ({ skipped, marks, spares_assumed: assumed, top_row_assumed: isDrawing }) => [
	...skipped.map((line) => tr("Skipped {text}.", { text: line })),
	...marks.map((mark) => tr("Took {mark} for an empty place.", { mark })),
	...(isDrawing ? [tr("Took the columns for tubes, with the top row first.")] : []),
	...(assumed ? [tr("No empty tubes were given, so two are assumed.")] : []),
];

/** The colours that are shown under another name, or "". @param {WrittenBoard} written */
export function legendOf({ names }) {
	const renamed = names
		.filter(([letter, name]) => name.toLowerCase() !== PALETTE[letter][0].toLowerCase())
		.map(([letter, name]) => tr("{name} is shown as {colour}.", { name, colour: PALETTE[letter][0] }));
	return sentences(...renamed);
}

/** Its letters are no names of the player's. @param {WrittenBoard} written */
const isNotation = ({ names }) => names.every(([letter, name]) => name.toUpperCase() === letter);

/** Put a board that was read into the editor. @param {WrittenBoard} written */
export const draftWritten = (written) =>
	saveDraft({
		tubes: parseBoard(written.tubes),
		notes: [...doubtsOf(written), legendOf(written)],
		names: Object.fromEntries(isNotation(written) ? [] : written.names),
	});
