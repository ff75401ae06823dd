// What the room can learn from a round: the winner's solve, and the pour on which most went wrong.

import { Board } from "../../games/board.js";
import { parseBoard } from "../../games/rules.js";
import { pourEnds } from "../../games/words.js";
import { h, patch } from "../../platform/dom.js";
import { rich, tr } from "../../platform/messages.js";
import { sound } from "../../platform/sound.js";
import { announce } from "../../platform/widgets.js";
import { sentences } from "../../platform/words.js";
import { ballOf, finishTime, nickname, wallName } from "./parts.js";

const HIDDEN = tr("Today’s board stays hidden, since others can still play it.");
// A replay rests on the deal and on the sorted board, for at most this long and this share of its time.
const [OPENING_MS, OPENING_SHARE] = [1200, 0.12];
const [CLOSING_MS, CLOSING_SHARE] = [2300, 0.25];
// Pours that come faster than this fly faster too.
const FLIGHT_MS = 550;

function largeBoard() {
	const board = new Board();
	board.largestBallPx = Infinity;
	return board;
}

/** @param {Child} words */
const stat = (words) => h("p.wall-stat", words);

/** A bar for each move, as tall as the pours that were needed before it. @param {EventRecap} recap */
function moveBars({ steps = [], par }) {
	const needed = [par, ...steps.map(({ remaining }) => remaining)];
	const most = Math.max(...needed);
	return steps.map(({ remaining }, index) =>
		h("i", { style: `--share:${needed[index] / most}`, "data-wasted": remaining >= needed[index] }),
	);
}

/** @type {Act} */
export function replayAct(_scope, _wall, cue) {
	const recap = /** @type {EventRecap} */ (cue.recap);
	const { steps = [], deal, par, round } = recap;
	const { player, points = 0, time_ms = 0, moves = steps.length } = /** @type {Lane} */ (recap.winner);
	const board = deal ? largeBoard().show(parseBoard(deal)) : undefined;
	const bars = moveBars(recap);
	const opening = Math.min(OPENING_MS, cue.ms * OPENING_SHARE);
	const stepMs = Math.max(1, (cue.ms - opening - Math.min(CLOSING_MS, cue.ms * CLOSING_SHARE)) / steps.length);
	const startsAt = performance.now() + opening;
	let played = 0;
	announce(tr("{name} wins round {round}.", { name: wallName(player), round }));
	return {
		root: h(
			"div.wall-recap",
			h(
				"div.wall-headline",
				h(
					"h2",
					rich("<small>Round {round} goes to </small>{name}", {
						round,
						name: h("span", ballOf(player), nickname(player)),
					}),
				),
				stat(rich("<b>{time}</b> time", { time: finishTime(time_ms) })),
				stat(
					moves === par
						? rich("wall|<b>{n}</b> {n, plural, one {move} other {moves}}, on par", { n: moves })
						: rich("<b>{n}</b> {n, plural, one {move} other {moves}}, par {par}", { n: moves, par }),
				),
				stat(rich("<b>{n}</b> {n, plural, one {point} other {points}}", { n: points })),
			),
			board?.root,
			h(board ? "div.wall-moves" : "div.wall-moves.wall-graph", bars),
			!board && h("p.wall-caption", sentences(tr("Pours still needed, move by move."), HIDDEN)),
		),
		tick() {
			const due = Math.min(steps.length, Math.ceil((performance.now() - startsAt) / stepMs));
			if (due <= played) return;
			played = due;
			for (const bar of bars.slice(0, played)) bar.dataset.played = "true";
			sound(played === steps.length ? "win" : "pour");
			if (!board) return;
			board.show(parseBoard(steps[played - 1].tubes ?? ""));
			for (const ball of board.root.querySelectorAll(".ball"))
				for (const flight of ball.getAnimations()) flight.playbackRate = Math.max(1, FLIGHT_MS / stepMs);
		},
	};
}

/** An arrow from one tube to another. @param {Board} board @param {Pour} pour @param {string} kind @param {string} words */
function arrow(board, pour, kind, words) {
	const [from, to] = pour.map((tube) => board.cells[tube].offsetLeft + board.cells[tube].offsetWidth / 2);
	const left = board.rack.offsetLeft + Math.min(from, to);
	return h(
		"p.wall-arrow",
		{ "data-kind": kind, "data-heading": to > from ? "right" : "left" },
		{ style: `--from:${left}px;--span:${Math.abs(to - from)}px` },
		h("b", { dir: "auto" }, words),
	);
}

/** @type {Act} */
export function mistakeAct(scope, _wall, cue) {
	const { mistake, deal, players, colours } = /** @type {EventRecap} */ (cue.recap);
	const { move, tubes, pour, best, players: misled } = /** @type {Mistake} */ (mistake);
	const title = tr("{misled} of {players} went wrong on move {move}", { misled, players, move });
	const board = largeBoard();
	const [above, below] = [h("div.wall-arrows"), h("div.wall-arrows")];
	announce(`${title}.`);
	if (deal && tubes && pour && best) {
		board.show(parseBoard(tubes)).point(best, pour);
		// The board sizes itself by an observer that is older than this one, and so is told first.
		const resizes = new ResizeObserver(() => {
			patch(above, arrow(board, pour, "played", `✗ ${tr("They poured {from} into {to}", pourEnds(pour))}`));
			patch(below, arrow(board, best, "best", `✓ ${tr("Better: {from} into {to}", pourEnds(best))}`));
		});
		resizes.observe(board.root);
		scope.cleanups.push(() => resizes.disconnect());
	} else {
		board.cover(colours);
		patch(below, h("p.wall-caption", HIDDEN));
	}
	return {
		root: h(
			"div.wall-recap.wall-mistake",
			{ style: `--tubes:${board.tubes.length}` },
			h("h2", title),
			above,
			board.root,
			below,
		),
	};
}
