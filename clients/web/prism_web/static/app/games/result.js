// What a win was worth, and what to do next.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { actions, button, link } from "../platform/widgets.js";
import { clock, count, dotted } from "../platform/words.js";
import { runAddress } from "./words.js";

/** @param {Scope} scope @param {object} board The fields of a `play` request. */
export const startGame = async (scope, board) => go(`/game/${(await scope.askNow("play", board)).game}`);

/** @param {PlayArea} playArea @param {Game} game */
export function result(playArea, game) {
	const { scope, extras } = playArea;
	const over = game.moves - game.par;
	const newBoard = () => (game.size ? startGame(scope, { size: game.size }) : go("/practice"));
	const verdict = over ? tr("{n} over par", { n: over }) : game.hints ? tr("On par") : tr("Perfect. On par");
	return h(
		"section.card.result",
		h("h2", game.head_start ? tr("Sorted with a head start") : verdict),
		!!game.head_start && h("p", tr("This attempt does not count. Play again for one that does.")),
		h(
			"p.quiet.small",
			dotted(
				tr("{moves, plural, one {# move} other {# moves}} against par {par}", { moves: game.moves, par: game.par }),
				count(game.pours, "pour"),
				game.hints && count(game.hints, "hint"),
				clock(game.elapsed_ms),
			),
		),
		h(
			"div",
			extras.map((parts) => parts.figures?.(game)),
		),
		actions(
			playArea.extra("mainButton") || button(tr("New board"), newBoard, ".primary"),
			link(tr("Review"), runAddress("review", game)),
			button(tr("Play again"), () => playArea.reset()),
			extras.map((parts) => parts.buttons?.(game)),
		),
	);
}
