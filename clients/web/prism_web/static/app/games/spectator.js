// Somebody else's game, in full or blind.

import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { link, markTag, nameOf, resultTag, tag } from "../platform/widgets.js";
import { clock, tagWord } from "../platform/words.js";
import { profileLink } from "../players/profile-link.js";
import { audienceOf } from "./audience.js";
import { Board } from "./board.js";
import { modeOfBoard } from "./modes.js";
import { momentsOf } from "./moments.js";
import { parseBoard } from "./rules.js";
import { deadWords, score } from "./score.js";
import { story } from "./story.js";
import { boardName, isTimed, runAddress } from "./words.js";

/** The id of a ghost, a bot or a nickname leads to nobody. @param {Game} game */
export const hasProfile = ({ recorded, kind }) => kind !== "event" && !recorded;

/** @type {Record<string, string>} */
const GONE = { private: tr("This game is now private."), deleted: tr("This game has been deleted.") };

/** Draws a game that I watch. */
export class Spectator {
	board = new Board();
	heading = h("header");
	score = h("div.score");
	story = h("div.story");
	advice = h("p.advice", { role: "status" });
	audience = h("p.audience.quiet.small");
	root = h("section.play-area.watched.spectated", this.heading, this.score, this.board.root, this.story, this.advice);
	/** @type {Game | undefined} */
	game;
	receivedAt = 0;
	/** Why the game can be seen no more, or "". */
	gone = "";
	/** How its player stands in a race, or "". */
	badge = "";
	/** Its time by a race's clock, where that is known. @type {number | undefined} */
	raceMs;
	/** For a mode that adds to what is shown. @type {((game: Game) => void) | undefined} */
	onDraw;

	/** @param {Scope} scope */
	constructor(scope) {
		this.root.append(
			momentsOf(scope, () => this.game),
			this.audience,
		);
		scope.every(500, () => this.drawWords());
		scope.on("gone", ({ game, reason }) => {
			if (game !== this.game?.game) return;
			this.gone = GONE[reason] ?? tr("This game can no longer be watched.");
			this.board.cover(this.game.colours);
			this.setBlind(false);
			patch(this.story);
			this.drawWords();
		});
	}

	/** A blind view gives the board's room to the graph. @param {boolean} isBlind */
	setBlind(isBlind) {
		this.board.root.hidden = isBlind;
		this.root.classList.toggle("blind", isBlind);
	}

	drawWords() {
		const { game, gone } = this;
		if (!game) return;
		const won = game.status === "won";
		const { chain } = modeOfBoard(game) ?? {};
		const part = chain?.of(game);
		const isOver = won || part?.finished;
		const ms = this.raceMs ?? game.elapsed_ms + (won ? 0 : Date.now() - this.receivedAt);
		const time = game.away && !isOver ? tr("away") : isTimed(game) && !chain && clock(ms);
		this.score.style.visibility = gone && "hidden";
		patch(
			this.heading,
			!gone && [
				h(
					"h2",
					hasProfile(game) ? profileLink(game.player) : nameOf(game.player),
					game.recorded ? tag(tagWord(game.recorded)) : markTag(game.player),
				),
				h("span.name", boardName(game)),
				resultTag(game.mark),
				!!game.head_start && tag(tr("head start")),
				h("span", time),
				this.badge && tag(this.badge),
			],
		);
		patch(this.audience, !gone && audienceOf(game));
		const left = game.away && !isOver && tr("The player has left, and may come back.");
		patch(
			this.advice,
			gone ||
				left ||
				(part?.finished && chain?.words.isOver) ||
				deadWords(game) ||
				(won
					? tr("Sorted")
					: tr("{sorted} of {all, plural, one {# tube} other {# tubes}} sorted", {
							sorted: game.sorted,
							all: game.colours,
						})),
			won && !gone && !game.recorded && !chain && link(tr("Review"), runAddress("review", game)),
			!gone && chain && part?.finished && link(tr("Results"), chain.page(part.id)),
		);
		this.onDraw?.(game);
	}

	/** @param {Game} game */
	show(game) {
		// A recording goes back after an outage.
		if (this.game?.game === game.game && game.seq < this.game.seq && !game.recorded) return;
		this.game = game;
		this.gone = "";
		this.receivedAt = Date.now();
		this.setBlind(!game.tubes);
		this.board.show(game.tubes ? parseBoard(game.tubes) : []);
		patch(this.story, story(game));
		this.drawWords();
		patch(this.score, score(game));
	}
}
