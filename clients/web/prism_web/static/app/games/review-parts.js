// What a review says of a step, of a whole run and of everybody else's.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { actions, button, card } from "../platform/widgets.js";
import { dotted, listOf, nameIn, sentences } from "../platform/words.js";
import { modeOfBoard } from "./modes.js";
import { fewestName, pourEnds, pourName } from "./words.js";

const ACTIONS = {
	undo: tr("An undo."),
	reset: tr("A reset."),
	hint: tr("A hint."),
	enter: tr("The race begins."),
};

/** @param {Step} step */
export const isMistake = (step) => step.cost || step.fatal;

/** @param {Review} review @param {Step} [step] */
export function describe(review, step, isUnsorted = false) {
	if (step ? step.kind === "end" : isUnsorted) return modeOfBoard(review)?.chain?.words.ends;
	if (!step) return tr("Sorted.");
	if (step.kind !== "pour") return nameIn(ACTIONS, step.kind);
	const verdict = sentences(effectOf(step), step.best && tr("Better: {from} into {to}.", pourEnds(step.best)));
	return dotted(tr("Move {n}", { n: step.moves }), step.pour && pourName(step.pour), verdict);
}

/** @param {Step} step */
function effectOf({ fatal, cost, fewest }) {
	if (fatal) return tr("That pour led to a dead end.");
	if (cost) return tr("That pour cost {n, plural, one {# move} other {# moves}}.", { n: cost });
	return fewest ? tr("No pour was better.") : tr("That pour came after a dead end.");
}

/** A column a step, as high as Fewest after it. @param {Step[]} steps @param {number} par @param {number} at @param {(at: number) => void} seek */
export function graph(steps, par, at, seek) {
	const top = steps.reduce((most, { fewest }) => Math.max(most, fewest ?? 0), par + 2);
	const height = (/** @type {number} */ fewest) => `--share:${(fewest - par + 1) / (top - par + 1)}`;
	return h(
		"div.graph",
		{
			role: "img",
			"aria-label": tr("Fewest by move: {list}", { list: listOf(steps.map(({ fewest }) => fewestName(fewest))) }),
		},
		h("span", { style: height(top) }, top),
		h("span", { style: height(par) }, tr("par {par}", { par })),
		steps.map((step, index) =>
			h("i", {
				class: `${step.fewest ? (step.cost ? "costly" : "") : "dead"} ${index === at ? "here" : ""}`,
				style: height(step.fewest ?? top),
				onclick: () => seek(index),
			}),
		),
	);
}

/** @param {number} chance */
function routineWords(chance) {
	const percent = Math.min(99, Math.round(chance * 100));
	if (chance === 1) return tr("A player who never looks ahead cannot miss par here.");
	if (percent)
		return tr("A player who never looks ahead is on par {n, plural, one {once} other {# times}} in 100 here.", {
			n: percent,
		});
	return chance
		? tr("A player who never looks ahead is on par less than once in 100 here.")
		: tr("A player who never looks ahead is never on par here.");
}

/** @param {NonNullable<Review["daily"]>} daily @param {() => void} show */
export const crowd = ({ routine_chance: chance, players, departure }, show) =>
	card(
		tr("This board"),
		typeof chance === "number" && h("p", routineWords(chance)),
		departure && [
			h(
				"p",
				tr(
					"{misled} of {players, plural, one {# player} other {# players}} made the same first mistake, on move {move}.",
					{ misled: departure.players, players, move: departure.move },
				),
			),
			actions(button(tr("Show that pour"), show)),
		],
	);

/** For a line with no mistake in it. @param {Step[]} all Every step of the run, undone or not. */
export function flawless(all) {
	const undone = all.filter(isMistake).length;
	if (!undone) return tr("No pour was wasted.");
	return tr(
		"The finish wastes no move, after {n, plural, one {# mistake} other {# mistakes}} taken back. “Every pour” shows {n, plural, one {it} other {them}}.",
		{ n: undone },
	);
}
