// Somebody else's game, in full or blind.
import { h, patch } from "../dom.js";
import { link, nameOf, tag } from "../widgets.js";
import { boardName, clock } from "../words.js";
import { Board } from "./board.js";
import { parseBoard } from "./rules.js";
import { deadWords, score } from "./score.js";

/** Draws a game that I watch. */
export class Spectator {
	board = new Board();
	heading = h("header");
	score = h("div.score");
	advice = h("p.advice", { role: "status" });
	root = h("section.play-area.watched", this.heading, this.score, this.board.root, this.advice);
	/** @type {Game | undefined} */
	game;
	receivedAt = 0;
	/** Why the game can be seen no more, or "". */
	gone = "";

	/** @param {Scope} scope */
	constructor(scope) {
		scope.every(500, () => this.drawWords());
		scope.on("gone", ({ game, reason }) => {
			if (game !== this.game?.game) return;
			this.gone = reason === "private" ? "This game is now private." : "This game has been deleted.";
			this.board.cover(this.game.colours);
			this.drawWords();
		});
	}

	drawWords() {
		const { game, gone } = this;
		if (!game) return;
		const won = game.status === "won";
		const time = won
			? clock(game.elapsed_ms)
			: game.away
				? "away"
				: clock(game.elapsed_ms + Date.now() - this.receivedAt);
		this.score.style.visibility = gone && "hidden";
		patch(
			this.heading,
			!gone && [
				h("h2", nameOf(game.player), game.recorded && tag(game.recorded)),
				h("span.name", boardName(game)),
				h("span", time),
			],
		);
		const left = game.away && !won && "The player has left, and may come back.";
		patch(
			this.advice,
			gone || left || deadWords(game) || (won ? "Sorted" : `${game.sorted} of ${game.colours} tubes sorted`),
			won && !gone && !game.recorded && link("Review", `/review/${game.game}`),
		);
	}

	/** @param {Game} game */
	show(game) {
		if (this.game?.game === game.game && game.seq < this.game.seq) return;
		this.game = game;
		this.gone = "";
		this.receivedAt = Date.now();
		if (game.tubes) this.board.show(parseBoard(game.tubes));
		else this.board.cover(game.colours, game.sorted);
		this.drawWords();
		patch(this.score, score(game));
	}
}
