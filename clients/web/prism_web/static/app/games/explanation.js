// A costly pour in words and pictures: beside the better one, and for a `blocks` where the room runs out.
import { pause } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { button } from "../platform/widgets.js";
import { listOf } from "../platform/words.js";
import { Board } from "./board.js";
import { PALETTE, tubeName } from "./palette.js";
import { pour, replay } from "./rules.js";
import { whySentence } from "./why.js";
import { pourName } from "./words.js";

const STEP_MS = 800;

/** A pour's two tubes just after it, with the balls that moved ringed. @param {string[]} tubes @param {Pour} move */
function twoTubes(tubes, move, isGood = false) {
	const after = pour(tubes, ...move);
	const board = new Board().show(move.map((tube) => after[tube]));
	board.root.classList.remove("won");
	move.forEach((tube, index) => {
		board.cells[index].dataset.number = `${tube + 1}`;
		board.cells[index].ariaLabel = tubeName(after[tube], tube);
	});
	board.point(isGood ? [0, 1] : undefined, isGood ? undefined : [0, 1]);
	for (const ball of [...board.cells[1].querySelectorAll(".ball")].slice(tubes[move[1]].length))
		ball.classList.add("moved");
	const caption = h(
		"figcaption",
		h(isGood ? "b.good" : "b.warn", isGood ? tr("Better") : tr("Played")),
		` ${pourName(move)}`,
	);
	return h("figure", caption, board.root);
}

/** @param {RunsOut} runsOut */
function runsOutWords({ line, forced, colour = "" }) {
	const path = { n: line.length, pours: listOf(line.map(pourName)) };
	if (!forced) {
		if (!line.length) return tr("Straight away, no pour makes progress.");
		return tr("After {n, plural, one {# more pour} other {# more pours}} ({pours}), no pour makes progress.", path);
	}
	const values = { ...path, colour: PALETTE[colour][0], tube: forced[0] + 1, to: forced[1] + 1 };
	return line.length
		? tr(
				"After {n, plural, one {# best pour} other {# best pours}} ({pours}), the {colour} on tube {tube} has no good place, and pouring {tube} into {to} wastes a move.",
				values,
			)
		: tr(
				"Straight away, the {colour} on tube {tube} has no good place, and pouring {tube} into {to} wastes a move.",
				values,
			);
}

/** @param {Scope} scope @param {string[]} tubes @param {Pour} played @param {RunsOut} runsOut */
function continuation(scope, tubes, played, runsOut) {
	const pours = [played, ...runsOut.line];
	const boards = replay(tubes.join("/"), pours);
	const board = new Board();
	/** @param {number} at */
	function show(at) {
		board.show(boards[at]);
		const isCostly = at === 0 || at === pours.length;
		board.point(isCostly ? undefined : pours[at], isCostly ? (pours[at] ?? runsOut.forced ?? undefined) : undefined);
	}
	async function playThrough() {
		for (let at = 0; at <= pours.length && scope.open; at++) {
			show(at);
			if (at < pours.length) await pause(STEP_MS);
		}
	}
	show(pours.length);
	const caption = h("figcaption", h("b", tr("Where the room runs out.")), " ", runsOutWords(runsOut));
	return h("figure.continuation", caption, board.root, button(tr("Watch it happen"), playThrough, ".plain"));
}

/** @param {Scope} scope @param {string[]} tubes Before the pour. @param {CostlyPour} mistake */
export const explanation = (scope, tubes, { pour: played, best, why, why_values, runs_out: runsOut }) =>
	played && [
		h("p.why", whySentence({ why, why_values }, played)),
		h("div.side-by-side", twoTubes(tubes, played), best && twoTubes(tubes, best, true)),
		runsOut && continuation(scope, tubes, played, runsOut),
	];
