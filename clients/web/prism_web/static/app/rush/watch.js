// Somebody else's running Rush.
import { Spectator } from "../games/spectator.js";
import { isDown } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { render } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { actions, link } from "../platform/widgets.js";
import { showEnd } from "./latest.js";
import { Scoreboard } from "./scoreboard.js";

const OVERDUE_CHECK_MS = 2000;

/** While a spectator shows a board of a Rush, its clock and score take the figures' place. @param {Scope} scope @param {Spectator} spectator */
export async function addScoreboard(scope, spectator) {
	await loadStyles("rush/rush");
	const scoreboard = new Scoreboard(scope);
	spectator.onDraw = ({ rush }) => {
		if (!rush || spectator.gone) return scoreboard.root.remove();
		scoreboard.show(rush);
		if (!scoreboard.root.parentNode) spectator.root.append(scoreboard.root);
	};
	return scoreboard;
}

/** @param {Scope} scope @param {Rush} rush */
export async function watchRush(scope, { rush: id, game: first }) {
	const spectator = new Spectator(scope);
	const scoreboard = await addScoreboard(scope, spectator);
	let shown = first;

	/** @param {string} game */
	function moveOn(game) {
		if (game !== shown) scope.ask("unwatch", { game: shown });
		shown = game;
		return scope.ask("watch", { game });
	}
	async function catchUp() {
		const { state, game } = await scope.ask("rush", { rush: id });
		return state === "finished" ? showEnd(id) : moveOn(game);
	}
	scope.on("game", (game) => {
		if (game.game !== shown) return;
		spectator.show(game);
		if (game.rush?.next) moveOn(game.rush.next).catch(render);
		else if (game.rush?.finished) showEnd(id);
	});
	await moveOn(first);
	scope.on("welcome", () => catchUp().catch(render));
	// A Rush that ends with its board sorted adds nothing to that board's log.
	scope.every(OVERDUE_CHECK_MS, () => scoreboard.figures && !scoreboard.msLeft && !isDown() && catchUp().catch(render));
	const ways = actions(link(tr("Play a Rush"), "/rush"), link(tr("All live games"), "/watch"));
	return h("div.page.screen", h("h1", tr("Watching")), spectator.root, h("div.stack.narrow", h("div.stack", ways)));
}
