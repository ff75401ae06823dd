// What a win was worth, and what to do next.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { actions, button, link } from "../platform/widgets.js";
import { clock, count, dotted } from "../platform/words.js";
import { stars } from "./stars.js";
import { runAddress, showsClock, takenBack } from "./words.js";

/** @param {Scope} scope @param {object} board The fields of a `play` request. */
export const startGame = async (scope, board) => go(`/game/${(await scope.askNow("play", board)).game}`);

/** @param {Pick<Game, "moves" | "par" | "stars">} game */
export const verdict = ({ moves, par, stars }) =>
	moves > par ? tr("{n} over par", { n: moves - par }) : stars === 3 ? tr("Perfect") : tr("On par");

/** @param {Pick<Game, "moves" | "par" | "pours" | "hints">} game */
export const howSorted = ({ moves, par, pours, hints }) =>
	dotted(
		tr("{moves, plural, one {# move} other {# moves}} against par {par}", { moves, par }),
		takenBack({ moves, pours }),
		hints && count(hints, "hint"),
	);

/** @param {PlayArea} playArea @param {Game} game */
export function result(playArea, game) {
	const { scope, extras } = playArea;
	const newBoard = () => (game.size ? startGame(scope, { size: game.size }) : go("/practice"));
	return h(
		"section.card.result",
		h("h2", h("span", game.head_start ? tr("Sorted with a head start") : verdict(game)), stars(game.stars ?? 0, true)),
		!!game.head_start && h("p", tr("This attempt does not count. Play again for one that does.")),
		h("p.quiet.small", dotted(howSorted(game), showsClock(game) && clock(game.elapsed_ms))),
		h(
			"div",
			extras.map((parts) => parts.figures?.(game)),
		),
		actions(
			playArea.extra("mainButton") || button(tr("New board"), newBoard, ".primary"),
			playArea.extra("secondButton"),
			link(tr("Review"), runAddress("review", game)),
			button(tr("Play again"), () => playArea.reset()),
			extras.map((parts) => parts.buttons?.(game)),
		),
	);
}
