import { h } from "../platform/dom.js";
import { loadStyles } from "../platform/styles.js";
import { reducedMotion } from "./flight.js";
import { BRIGHT, PALETTE } from "./palette.js";

/** @param {number} least @param {number} most */
const between = (least, most) => least + Math.random() * (most - least);

/** Fire paper from both bottom corners of the window. It clears itself away. @param {HTMLElement} parent @param {number} pieces */
export async function confetti(parent, pieces) {
	if (reducedMotion.matches) return;
	await loadStyles("games/confetti");
	const layer = h("div.confetti");
	parent.append(layer);
	const flights = Array.from({ length: pieces }, (_, index) => {
		const piece = h("i", { style: `background:${PALETTE[BRIGHT[index % BRIGHT.length]][1]}` });
		layer.append(piece);
		const [from, reach] = index % 2 ? [0, between(5, 60)] : [100, -between(5, 60)];
		const [axis, turns] = [`${between(-1, 1)},${between(-1, 1)},1`, between(2, 6)];
		const at = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ turn) =>
			`translate(${x}vw,${y}vh) rotate3d(${axis},${turn}turn)`;
		return piece.animate(
			[
				{ transform: at(from, 100, 0), easing: "cubic-bezier(.1,.8,.3,1)" },
				{ transform: at(from + reach, between(-5, 55), turns / 3), offset: 0.25, easing: "cubic-bezier(.4,0,.8,.8)" },
				{ transform: at(from + reach * 1.3, 105, turns) },
			],
			{ duration: between(2800, 4800), delay: between(0, pieces * 6) },
		).finished;
	});
	Promise.allSettled(flights).then(() => layer.remove());
}
