// A try at a level that began with no network. It is only a queue of actions, until it is won or joins the server's game.
import { OwnGame } from "../games/own-game.js";
import { isWon } from "../games/rules.js";
import { savedOften } from "../platform/store.js";
import { levelKey } from "./progress.js";

/** @param {number} level @returns {Action[]} */
export const savedTry = (level) => JSON.parse(savedOften.get(levelKey("try", `${level}`)) ?? "[]");

export class LocalTry extends OwnGame {
	/** @param {number} level @param {LevelList["levels"][number]} board */
	constructor(level, [deal, par]) {
		const dealt = { game: "local", seq: 0, kind: "level", level, deal, tubes: deal, par, fewest: par };
		super({
			state: /** @type {Game} */ ({ ...dealt, moves: 0, pours: 0, hints: 0, elapsed_ms: 0 }),
			receivedAt: Date.now(),
		});
		this.isLocal = true;
		this.pending = savedTry(level);
	}

	/** It has the player's id, which may come later. */
	get key() {
		return levelKey("try", `${this.state.level}`);
	}

	/** @param {Move} move */
	act(move) {
		this.pending = move.t === "reset" ? [] : [...this.pending, { ...move, seq: this.pending.length + 1 }];
		const isUnderWay = this.pending.length > 0 && !isWon(this.predict().tubes);
		savedOften.set(this.key, isUnderWay ? JSON.stringify(this.pending) : "");
		this.tell({});
	}

	/** What is being played here takes the place of what another device began. @param {OwnGame} ownGame */
	carryOnIn(ownGame) {
		const { tubes, pours, hints } = ownGame.predict();
		if (isWon(tubes) || (this.pending.length && pours + hints)) ownGame.act({ t: "reset" });
		for (const { seq, ...move } of this.pending) ownGame.act(move);
		savedOften.set(this.key, "");
	}
}
