// One game of mine: the server's last state, and the actions that it has yet to answer.
// A session outlives its view, so leaving the page loses no pour.
import { ask, isPassing, on, pause, send } from "../link.js";
import { savedInTab } from "../store.js";
import { isWon, parseBoard, pour, replay, whyNot } from "./rules.js";

const MAX_IN_FLIGHT = 8;
const RESEND_MS = 500;

/** @type {Map<string, Session>} */
const sessions = new Map();

export class Session {
	/** @type {string[][]} */
	trail = [];
	/** @type {Set<(news: News) => void>} */
	listeners = new Set();
	/** The actions sent since the last refusal or drop. Answers to any others no longer matter. @type {Set<Action>} */
	sent = new Set();
	held = false;
	/** The server put the last action off. */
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
		if (this.held) return;
		for (const action of this.pending.slice(0, MAX_IN_FLIGHT)) if (!this.sent.has(action)) this.deliver(action);
	}

	/** @param {Action} action */
	async deliver(action) {
		const { sent } = this;
		sent.add(action);
		const answer = await send({ ...action, game: this.id });
		if (!answer || sent !== this.sent) return;
		sent.delete(action);
		this.delayed = isPassing(answer);
		if (answer.t !== "error") this.pending = this.pending.filter((other) => other !== action);
		else {
			// The server refuses whatever was sent behind a refusal.
			this.sent = new Set();
			if (this.delayed) {
				this.held = true;
				this.tell({});
				await pause(RESEND_MS);
				this.held = false;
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

/** The session of a game of mine, without waiting if it is known. @param {Scope} scope @param {string} game */
export async function openSession(scope, game) {
	sessions.get(game)?.resume();
	return sessions.get(game) ?? sessionOf(await scope.ask("resume", { game }));
}

/** @param {Game} state A reply to `play` or `resume`. */
export const sessionOf = (state) => /** @type {Session} */ (sessions.get(state.game));

on("game", (state) => {
	const session = sessions.get(state.game);
	if (session) session.receive(state);
	else if (state.deal) sessions.set(state.game, new Session(state));
});
on("identity", () => sessions.clear());
on("welcome", () => {
	for (const session of sessions.values()) {
		if (!session.listeners.size && !session.pending.length) sessions.delete(session.id);
		else {
			session.sent = new Set();
			session.resume();
			session.flush();
		}
	}
});
