// The house bots' faces: each is one of our balls, with a face in place of its symbol.
import { PALETTE } from "../games/palette.js";
import { h } from "../platform/dom.js";

/** By strength, from 1: the ball's colour, and strokes on a 24 by 24 grid. */
const FACES = [
	["G", "M5.5 10.5q2 2 4 0M14.5 10.5q2 2 4 0M12 15.5a1.2 1.2 0 1 0 .01 0"],
	["F", "m6 8 3 2-3 2M18 8l-3 2 3 2M8 15q4 2.5 8 0M12.2 16.3v1.2a1.6 1.6 0 0 0 3.2 0v-2"],
	["D", "M8.5 8.5v3M15.5 8.5v3M8.5 16h7"],
	["C", "m6 10.5 2-2.5 2 2.5M14 10.5l2-2.5 2 2.5M8 14h8a4 4 0 0 1-8 0z"],
	["B", "M7.5 7a3 3 0 1 0 .01 0M16.5 7a3 3 0 1 0 .01 0M10.5 10h3M7.5 10h.01M16.5 10h.01M10.5 17l3.5-.7"],
	["E", "m5.5 7.5 4.5 2M18.5 7.5l-4.5 2M8.5 11v1M15.5 11v1M9 16.3q4 1.7 7-1.3"],
];

export const HOUSE_BOTS = FACES.length;

/** Nothing for a player who is no house bot. It is only a picture, so the name and label must stand beside it. @param {{ strength?: number | null }} bot */
export function botFace({ strength }, size = "1.4em") {
	const [colour, d] = FACES[(strength ?? 0) - 1] ?? [];
	if (!d) return null;
	const [, paint, , isPale] = PALETTE[colour];
	const ink = `fill:none;stroke:${isPale ? "#1d1f33" : "#fff"};stroke-width:1.5;stroke-linecap:round;stroke-linejoin:round`;
	return h(
		"span.ball.bot-face",
		{ style: `--paint:${paint};display:inline-grid;vertical-align:middle;width:${size};height:${size}` },
		h("svg", { viewBox: "0 0 24 24", "aria-hidden": true, style: "width:100%" }, h("path", { d, style: ink })),
	);
}
