// Each colour has a name and a symbol, so that colour is never the only way to tell balls apart.
import { tr } from "../platform/messages.js";
import { listOf } from "../platform/words.js";

/** @type {Record<string, [name: string, paint: string, symbol: string, pale?: boolean]>} */
export const PALETTE = {
	A: [tr("red"), "#e0363f", "M12 21 4 13a5 5 0 0 1 8-7 5 5 0 0 1 8 7z"],
	B: [tr("blue"), "#2f66e6", "m12 1 8 11-8 11-8-11z"],
	C: [tr("yellow"), "#fbcf33", "m12 1 3 7.3 8 .7-6 5 1.8 8-6.8-4.2L5.2 22 7 14 1 9l8-.7z", true],
	D: [tr("green"), "#17935a", "M12 3a9 9 0 1 0 9 11A7.5 7.5 0 0 1 12 3z"],
	E: [tr("purple"), "#9347d6", "m12 2 10 17H2z"],
	F: [tr("orange"), "#fb8b2c", "M12 3a9 9 0 1 0 .01 0zm0 4.5a4.5 4.5 0 1 1-.01 0z", true],
	G: [tr("cyan"), "#4fd0ea", "M5 5h14v14H5z", true],
	H: [tr("pink"), "#fb9fcb", "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z", true],
	I: [tr("white"), "#e9e9ee", "M15 1 4 14h7l-2 9 11-13h-7z", true],
	J: [tr("brown"), "#855233", "M4 6h16v4H4zm0 8h16v4H4z"],
	K: [tr("lime"), "#b4e04a", "M5 3h14l-6 9 6 9H5l6-9z", true],
	L: [tr("teal"), "#0f7f86", "M12 7a5 5 0 1 0 .01 0z"],
	M: [tr("navy"), "#2d3f94", "m3 6 9 7 9-7v7l-9 7-9-7z"],
	N: [tr("magenta"), "#b82480", "M5 4h5v11h10v5H5z"],
	O: [tr("grey"), "#6d7484", "M4 4h16v5h-5v12H9V9H4z"],
};

export const WHITE = "I";

/** A tube as a screen reader says it, floor first. @param {string} tube @param {number} index */
export const tubeName = (tube, index) =>
	tr("Tube {tube}: {balls}", {
		tube: index + 1,
		balls: listOf([...tube].map((ball) => PALETTE[ball]?.[0] ?? "")) || tr("empty"),
	});

/** The balls that stand out on a dark ground. */
export const BRIGHT = "ABCDEFGHK";
