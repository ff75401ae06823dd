// How a watched game has gone, told from Fewest alone, so that a blind view may show all of it.
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { listOf } from "../platform/words.js";
import { fewestName } from "./words.js";

/** @typedef {number | null} Fewest */

/** What a step did: above 0 is a mistake and below 0 a recovery, endless if the board died or came back. @param {Fewest} before @param {Fewest} after */
const change = (before, after) => (before === after ? 0 : (after ?? Infinity) - (before ?? Infinity));

/** @param {number} by */
const mark = (by) => (by === Infinity ? "✕" : by > 0 ? `+${by}` : by < 0 ? "✓" : null);

/** A column for each step so far, as high as Fewest after it, and a stub for each pour still needed. @param {Game} game */
function fewestGraph({ par, moves, fewest, tubes, graph = [fewest] }) {
	const top = Math.max(par + 3, ...graph.map((value) => value ?? 0));
	const height = (/** @type {Fewest} */ value) =>
		`--share:${value === null ? 1 : (value - par + 1) / (top - par + 1.5)}`;
	const toGo = (graph.findLast((value) => value !== null) ?? par) - moves;
	return h(
		"div.trail",
		{ role: "img", "aria-label": tr("Fewest, step by step: {list}", { list: listOf(graph.map(fewestName)) }) },
		!tubes && h("span.par", { style: height(par) }, tr("par {par}", { par })),
		graph.slice(1).map((value, index) => {
			const by = change(graph[index], value);
			return h("i", {
				class: `${value === null ? "dead" : value > par ? "over" : "held"}${by < 0 ? " mended" : ""}`,
				style: height(value),
				"data-mark": mark(by),
			});
		}),
		Array.from({ length: Math.max(0, toGo) }, () => h("i")),
	);
}

/** @param {number} n */
export const costWords = (n) => tr("That cost {n, plural, one {# move} other {# moves}}", { n });

/** What the last step did, if it is worth a word. @param {Game} game */
function latest({ par, fewest, graph = [] }) {
	const by = graph.length > 1 ? change(graph[graph.length - 2], fewest) : 0;
	if (by < 0) return h("b.good", fewest === par ? tr("Back on par") : tr("Taken back"));
	return by > 0 && fewest !== null && h("b.warn", costWords(by));
}

/** @param {Game} game */
function tally({ mistakes = 0, recoveries = 0 }) {
	if (!mistakes) return tr("No mistakes");
	if (!recoveries) return tr("{n, plural, one {# mistake} other {# mistakes}}", { n: mistakes });
	return tr("{n, plural, one {# mistake} other {# mistakes}}, {recoveries} taken back", { n: mistakes, recoveries });
}

/** @param {Game} game */
function distance({ status, fewest, moves, par, undos = 0 }) {
	const [good, bad] = [{ class: "good" }, { class: "bad" }];
	if (status === "won" && moves === par)
		return rich("<b>{n}</b> {n, plural, one {move} other {moves}}, on par", { n: moves, b: good });
	if (status === "won")
		return rich("<b>{n}</b> {n, plural, one {move} other {moves}}, {over} over par", {
			n: moves,
			over: moves - par,
			b: good,
		});
	if (fewest === null) return rich("<b>{n}</b> {n, plural, one {move} other {moves}} to undo", { n: undos, b: bad });
	return rich("<b>{n}</b> {n, plural, one {pour} other {pours}} to go", { n: fewest - moves });
}

/** @param {Game} game */
export const story = (game) => [
	!game.tubes && h("p.distance", distance(game)),
	fewestGraph(game),
	h("p.caption", h("span.quiet", tally(game)), latest(game)),
];
