import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";

/**
 * One cell for each move that the game will take at best: lit once it is played, and marked if it is past par.
 * @param {Figures} figures @param {number[]} costs What each move added to Fewest, where that is known.
 */
export const moveBar = ({ moves, par, fewest }, costs = []) =>
	h(
		"div.move-bar",
		Array.from({ length: Math.min(80, Math.max(par, fewest ?? moves)) }, (_, move) =>
			h("i", {
				class: move >= moves ? (move < par ? "" : "over") : costs[move] ? "costly" : "lit",
				style: `--along:${Math.min(1, move / par)}`,
			}),
		),
	);

const FIGURE_NAMES = { Moves: tr("Moves"), Par: tr("Par"), Fewest: tr("Fewest") };

/** @param {keyof typeof FIGURE_NAMES} name @param {Child} value */
const figure = (name, value, look = "") =>
	h("div", { class: look, "data-figure": name }, h("dt", FIGURE_NAMES[name]), h("dd", value));

/** Moves, Par and Fewest, above the move bar. @param {Figures} figures @param {number[]} costs */
export function score(figures, costs = []) {
	const { moves, par, fewest } = figures;
	const raised = costs[moves - 1];
	return [
		h(
			"dl.figures",
			{ style: `--raised:${raised || 0}` },
			figure("Moves", moves),
			figure("Par", par),
			fewest === undefined
				? figure("Fewest", "?", "quiet")
				: figure(
						"Fewest",
						fewest ?? "–",
						fewest === null ? "dead" : raised ? "raised" : fewest > par ? "over" : "held",
					),
		),
		moveBar(figures, costs),
	];
}

/** Why Fewest is a dash, or "". @param {Pick<Game, "status">} game */
export const deadWords = ({ status }) =>
	status === "dead_stop"
		? tr("Dead end: no pour is possible.")
		: status === "dead_end"
			? tr("Dead end: no way to sort it.")
			: "";
