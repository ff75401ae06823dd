// Somebody else's game, in full or blind.
import { h, patch } from "../dom.js";
import { render } from "../router.js";
import { actions, button, card, confirmed, link, nameOf, tag } from "../widgets.js";
import { boardName, clock } from "../words.js";
import { Board } from "./board.js";
import { parseBoard } from "./rules.js";
import { deadWords, score } from "./score.js";

/** Draws a game that I watch. */
export class Spectator {
	board = new Board();
	heading = h("header");
	score = h("div.score");
	advice = h("p.advice");
	root = h("section.play-area.watched", this.heading, this.score, this.board.root, this.advice);
	/** @type {Game | undefined} */
	game;
	receivedAt = 0;

	/** @param {Scope} scope */
	constructor(scope) {
		scope.every(500, () => this.drawHeading());
	}

	drawHeading() {
		const { game } = this;
		if (!game) return;
		patch(
			this.heading,
			h("h2", nameOf(game.player), game.recorded && tag(game.recorded)),
			h("span", boardName(game)),
			h("span", clock(game.elapsed_ms + (game.status === "won" ? 0 : Date.now() - this.receivedAt))),
		);
	}

	/** @param {Game} game */
	show(game) {
		if (this.game?.game === game.game && game.seq < this.game.seq) return;
		this.game = game;
		this.receivedAt = Date.now();
		if (game.tubes) this.board.show(parseBoard(game.tubes));
		else this.board.cover(game.colours, game.sorted);
		this.drawHeading();
		patch(this.score, score(game));
		patch(
			this.advice,
			deadWords(game) || `${game.sorted} of ${game.colours} tubes sorted`,
			game.status === "won" && !game.recorded && link("Replay", `/review/${game.game}`),
		);
	}
}

/** Why the balls are hidden, and the ways to see them. @param {Scope} scope @param {BoardLabel} board @param {Today} today */
export function blindNote(scope, { day }, today) {
	const daily = day === today.day && !today.finished && !today.revealed;
	async function reveal() {
		const cost = "You can still play today’s board and keep your streak, but you won’t be on its leaderboard.";
		if (!(await confirmed("Give up today’s rank?", cost, "Give it up"))) return;
		await scope.ask("reveal");
		render();
	}
	const why = daily ? "This is today’s board, and you can still rank on it" : "You can still compete on this board";
	return card(
		"Blind view",
		h("p.quiet", `${why}, so the balls stay hidden until you finish.`),
		daily && actions(link("Go to today’s board", "/", ".primary"), button("Give up my rank and look", reveal)),
	);
}
