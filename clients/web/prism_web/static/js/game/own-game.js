// One game of mine: the server's last state, and the actions that it has yet to answer.
// It outlives its view, so leaving the page loses no pour.
import { ask, isTemporary, on, pause, send } from "../connection.js";
import { savedInTab } from "../store.js";
import { isWon, parseBoard, pour, replay, whyNot } from "./rules.js";

const MAX_IN_FLIGHT = 8;
const RESEND_MS = 500;

/** @type {Map<string, OwnGame>} */
const ownGames = new Map();

/** A game of mine, with its queue of unanswered actions. */
export class OwnGame {
	/** @type {string[][]} */
	trail = [];
	/** @type {Set<(news: News) => void>} */
	listeners = new Set();
	/** The actions sent since the last refusal or drop. Answers to any others no longer matter. @type {Set<Action>} */
	sent = new Set();
	/** Nothing is sent until a pause is over. */
	paused = false;
	/** The server answered the last action with "try again". */
	delayed = false;
	receivedAt = 0;

	/** @param {Game} state */
	constructor(state) {
		this.state = state;
		this.id = state.game;
		/** Kept across a reload. @type {Action[]} */
		this.pending = JSON.parse(savedInTab.get(this.id) || "[]");
		this.receive(state);
		this.flush();
	}

	/** @param {Game} state */
	receive(state) {
		const before = this.state;
		if (state.seq < before.seq || !state.tubes) return;
		if (state.deal) this.trail = replay(state.deal, state.line ?? []).slice(0, -1);
		else if (state.seq > before.seq) {
			if (state.last) this.trail.push(parseBoard(before.tubes ?? ""));
			this.trail = this.trail.slice(0, state.moves);
			// A repeated action is answered with the present state, which may be far ahead.
			if (state.seq > before.seq + 1) this.resume();
		}
		this.state = state;
		this.receivedAt = Date.now();
		this.tell({ before });
	}

	/** Actions that the last state does not show yet. */
	get ahead() {
		return this.pending.filter(({ seq }) => seq > this.state.seq);
	}

	/** @returns {Prediction} */
	predict() {
		let tubes = parseBoard(this.state.tubes ?? "");
		let { pours } = this.state;
		const trail = [...this.trail];
		for (const action of this.ahead) {
			if (action.t === "pour" && !whyNot(tubes, action.src, action.dst)) {
				trail.push(tubes);
				tubes = pour(tubes, action.src, action.dst);
				pours++;
			} else if (action.t === "undo") tubes = trail.pop() ?? tubes;
			else if (action.t === "reset") {
				if (isWon(tubes)) pours = 0;
				tubes = trail.splice(0)[0] ?? tubes;
			}
		}
		return { tubes, trail, pours };
	}

	/** @param {Move} move */
	act(move) {
		this.pending.push({ ...move, seq: this.state.seq + this.ahead.length + 1 });
		this.flush();
		this.tell({});
	}

	flush() {
		savedInTab.set(this.id, this.pending.length ? JSON.stringify(this.pending) : "");
		if (this.paused) return;
		for (const action of this.pending.slice(0, MAX_IN_FLIGHT)) if (!this.sent.has(action)) this.deliver(action);
	}

	/** @param {Action} action */
	async deliver(action) {
		const { sent } = this;
		sent.add(action);
		const answer = await send({ ...action, game: this.id });
		if (!answer || sent !== this.sent) return;
		sent.delete(action);
		this.delayed = isTemporary(answer);
		if (answer.t !== "error") this.pending = this.pending.filter((other) => other !== action);
		else {
			// The server refuses whatever was sent behind a refusal.
			this.sent = new Set();
			if (this.delayed) {
				this.paused = true;
				this.tell({});
				await pause(RESEND_MS);
				this.paused = false;
			} else {
				this.pending = [];
				this.resume();
				this.tell({ refusal: answer.code === "stale_seq" ? "This game moved on somewhere else." : answer.message });
			}
		}
		this.flush();
	}

	resume() {
		ask("resume", { game: this.id });
	}

	/** @param {News} news */
	tell(news) {
		for (const listener of this.listeners) listener(news);
	}
}

/** A game of mine, without waiting if it is known. @param {Scope} scope @param {string} game */
export async function openOwnGame(scope, game) {
	ownGames.get(game)?.resume();
	return ownGames.get(game) ?? ownGameOf(await scope.ask("resume", { game }));
}

/** @param {Game} state A reply to `play` or `resume`. */
export const ownGameOf = (state) => /** @type {OwnGame} */ (ownGames.get(state.game));

on("game", (state) => {
	const ownGame = ownGames.get(state.game);
	if (ownGame) ownGame.receive(state);
	else if (state.deal) ownGames.set(state.game, new OwnGame(state));
});
on("identity", () => ownGames.clear());
on("welcome", () => {
	for (const ownGame of ownGames.values()) {
		if (!ownGame.listeners.size && !ownGame.pending.length) ownGames.delete(ownGame.id);
		else {
			ownGame.sent = new Set();
			ownGame.resume();
			ownGame.flush();
		}
	}
});
