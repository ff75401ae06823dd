// One game of mine: the server's last state, and the actions that it has yet to answer.
// Both are in storage, so neither leaving the view nor closing the tab loses a pour.

import { isTemporary, me, on, pause, request, send } from "../platform/connection.js";
import { refusalWords, tr } from "../platform/messages.js";
import { STORAGE_PREFIX } from "../platform/store.js";
import { toast } from "../platform/widgets.js";
import { sentences } from "../platform/words.js";
import { savedWinNotes } from "./hooks.js";
import { MODES } from "./modes.js";
import { isWon, parseBoard, pour, replay, whyNot } from "./rules.js";
import {
	forgetActions,
	forgetGame,
	forgetOldGames,
	gamesWithUnsentActions,
	mySavedGames,
	saveAction,
	savedGame,
	saveGame,
	unsentActions,
} from "./saved-games.js";

const MAX_IN_FLIGHT = 8;
const RESEND_MS = 500;

/** @type {Map<string, OwnGame>} */
const ownGames = new Map();

/** A game of mine, with its queue of unanswered actions. */
export class OwnGame {
	/** @type {Set<(news: News) => void>} */
	listeners = new Set();
	/** The numbers sent since the last refusal or drop. Answers to any others no longer matter. @type {Set<number>} */
	sent = new Set();
	/** Nothing is sent until a pause is over. */
	paused = false;
	/** The server answered the last action with "try again". */
	delayed = false;
	/** Whether the state came over this connection. If not, it may be ahead of a server restored from a backup. */
	confirmed = false;
	/** Actions that another tab has had answered. They are not sent, but show until their state is here. @type {Action[]} */
	answeredElsewhere = [];
	/** The server knows nothing of it yet. */
	isLocal = false;

	/** @param {SavedGame} saved */
	constructor({ state, receivedAt }) {
		/** It always has `deal` and `line`. */
		this.state = state;
		this.receivedAt = receivedAt;
		this.id = state.game;
		this.pending = unsentActions(this.id);
	}

	/** @param {Game} frame */
	receive(frame) {
		const before = this.state;
		if (!frame.tubes || (frame.seq < before.seq && (this.confirmed || !frame.deal))) return;
		const line = [...(before.line ?? []), ...(frame.last ? [frame.last] : [])].slice(0, frame.moves);
		const hint = frame.seq === before.seq ? before.hint : undefined;
		this.state = { deal: before.deal, line, hint, ...frame };
		this.receivedAt = Date.now();
		this.confirmed = true;
		// A repeated action is answered with the present state, which may be far ahead of the line that is known here.
		if (!frame.deal && frame.seq > before.seq + 1) this.resume();
		else if (!this.mode?.needsServer) saveGame({ state: this.state, receivedAt: this.receivedAt });
		this.tell({ before });
	}

	/** Take in what another tab has stored. */
	reload() {
		const [before, saved] = [this.state, savedGame(this.id)];
		if (saved && saved.state.seq > before.seq) Object.assign(this, saved);
		const stored = unsentActions(this.id);
		const isGone = (/** @type {Action} */ { seq }) => seq > this.state.seq && !stored.some((kept) => kept.seq === seq);
		const gone = this.pending.filter(isGone);
		this.answeredElsewhere = [...this.answeredElsewhere.filter(isGone), ...gone];
		this.pending = stored;
		if (gone.length) this.learnOutcome(gone);
		this.tell({ before });
		// That tab sends its own actions, unless it closes first.
		if (this.pending.length) setTimeout(() => this.flush(), RESEND_MS);
	}

	/** Storage does not say whether that answer was a refusal, so ask the server. @param {Action[]} actions */
	async learnOutcome(actions) {
		await this.resume();
		this.answeredElsewhere = this.answeredElsewhere.filter((action) => !actions.includes(action));
		this.tell({});
	}

	/** Actions that the last state does not show yet. */
	get ahead() {
		const actions = [...this.answeredElsewhere, ...this.pending];
		return actions.filter(({ seq }) => seq > this.state.seq).sort((a, b) => a.seq - b.seq);
	}

	get mode() {
		return MODES[this.state.kind];
	}

	/** If so, a win does not depend on this queue. */
	get handsInWins() {
		return this.mode?.worksOffline;
	}

	get hasUnsentWin() {
		return this.ahead.some(({ line }) => line);
	}

	/** @returns {Prediction} */
	predict() {
		let tubes = parseBoard(this.state.tubes ?? "");
		let { pours, hints } = this.state;
		const line = [...(this.state.line ?? [])];
		const trail = replay(this.state.deal ?? "", line).slice(0, -1);
		// More than 0 only while a line that fell behind is being asked for again.
		const unknown = this.state.moves - trail.length;
		for (const action of this.ahead) {
			if (action.t === "pour" && !whyNot(tubes, action.src, action.dst)) {
				line.push([action.src, action.dst]);
				trail.push(tubes);
				tubes = pour(tubes, action.src, action.dst);
				pours++;
			} else if (action.t === "undo") tubes = trail.pop() ?? tubes;
			else if (action.t === "reset") {
				if (isWon(tubes) || this.mode?.resetForgives) pours = hints = 0;
				tubes = trail.splice(0)[0] ?? tubes;
			}
			line.length = trail.length;
		}
		return { tubes, moves: trail.length + unknown, pours, hints, line };
	}

	/** @param {Move} move */
	act(move) {
		/** @type {Action} */
		const action = { ...move, seq: this.state.seq + this.ahead.length + 1 };
		this.pending.push(action);
		const { tubes, line } = this.predict();
		if (move.t === "pour" && isWon(tubes)) action.line = line;
		saveAction(this.id, action);
		this.flush();
		this.tell({});
	}

	flush() {
		if (this.paused || ownGames.get(this.id) !== this) return;
		for (const action of this.pending.slice(0, MAX_IN_FLIGHT)) if (!this.sent.has(action.seq)) this.deliver(action);
	}

	/** @param {Action} action */
	async deliver(action) {
		const { sent } = this;
		sent.add(action.seq);
		const answer = await send({ ...action, line: undefined, game: this.id });
		if (!answer || sent !== this.sent) return;
		sent.delete(action.seq);
		this.delayed = isTemporary(answer);
		if (answer.t !== "error") {
			forgetActions(this.id, [action]);
			this.pending = this.pending.filter(({ seq }) => seq !== action.seq);
			const isUnseenWin = !this.listeners.size && !this.pending.length && this.state.status === "won";
			if (isUnseenWin && !this.handsInWins)
				toast(sentences(tr("Your win is saved."), ...savedWinNotes.map((note) => note(this.state))));
		} else {
			// The server refuses whatever was sent behind a refusal.
			this.sent = new Set();
			if (this.delayed) {
				this.paused = true;
				this.tell({});
				await pause(RESEND_MS);
				this.paused = false;
			} else this.recover(answer);
		}
		this.flush();
	}

	/** Drop the queue that the server refused, but for a win that another device's moves got ahead of. @param {Answer} answer */
	async recover(answer) {
		const win = this.pending.find(({ line }) => line)?.line;
		const movedOn = answer.code === "stale_seq";
		const dropped = this.pending.splice(0);
		forgetActions(this.id, dropped);
		this.answeredElsewhere = [];
		this.resume();
		if (win && this.handsInWins) return this.tell({});
		// Against the clock, the pours would win it in an instant.
		if (movedOn && win && !this.state.timed) return this.winAgain(win);
		const moves = dropped.filter(({ t }) => t !== "hint");
		// A hint changes no ball, so what was made after a refused one still fits the board.
		const isOnlyHint = !movedOn && dropped[0]?.t === "hint";
		if (isOnlyHint) for (const { seq, line, ...move } of moves) this.act(move);
		const cause = movedOn ? tr("This game moved on somewhere else.") : await refusalWords(answer);
		const refusal = sentences(cause, !isOnlyHint && moves.length > 0 && tr("Your last pours were not saved."));
		if (this.listeners.size) this.tell({ refusal });
		else toast(refusal);
	}

	/** Undo to where the game left this line, and pour the rest. Two tabs that both do so send the same. @param {Pour[]} win */
	winAgain(win) {
		const { line = [], status } = this.state;
		if (status === "won") return this.tell({});
		let shared = 0;
		while (shared < line.length && `${line[shared]}` === `${win[shared]}`) shared++;
		for (const _ of line.slice(shared)) this.act({ t: "undo" });
		for (const [src, dst] of win.slice(shared)) this.act({ t: "pour", src, dst });
	}

	resume() {
		return resume(this.id, () => ownGames.get(this.id) === this);
	}

	/** @param {News} news */
	tell(news) {
		for (const listener of this.listeners) listener(news);
	}
}

/** @param {string} game @param {() => boolean} [wanted] */
const resume = (game, wanted) =>
	request("resume", { game }, wanted).catch((refusal) => {
		if (refusal.code === "not_found") forgetGame(game);
		throw refusal;
	});

/** A game of mine, if this page or its storage has it. @param {string} game */
export function knownGame(game) {
	const saved = !ownGames.has(game) && savedGame(game);
	if (saved && saved.state.player.id === me.id) ownGames.set(game, new OwnGame(saved));
	return ownGames.get(game);
}

/** A game of mine, without waiting if it is known. @param {Scope} scope @param {string} game */
export async function openOwnGame(scope, game) {
	const known = knownGame(game);
	known?.resume();
	known?.flush();
	return known ?? ownGameOf(await scope.ask("resume", { game }));
}

/** @param {Game} state A reply to `play` or `resume`. */
export const ownGameOf = (state) => /** @type {OwnGame} */ (ownGames.get(state.game));

export const hasUnsentWin = () => [...gamesWithUnsentActions()].some((game) => knownGame(game)?.hasUnsentWin);

on("game", (state) => {
	const isNew = state.deal && !ownGames.has(state.game);
	if (isNew) ownGames.set(state.game, new OwnGame({ state, receivedAt: Date.now() }));
	ownGames.get(state.game)?.receive(state);
	if (isNew) ownGameOf(state).flush();
});
on("identity", () => ownGames.clear());
on("deleted", () => {
	for (const { state } of mySavedGames()) forgetGame(state.game);
});
on("welcome", () => {
	forgetOldGames();
	// With no saved state, a game's actions go once its state has come.
	for (const game of gamesWithUnsentActions()) if (!knownGame(game) && !savedGame(game)) resume(game);
	for (const ownGame of ownGames.values()) {
		if (!ownGame.listeners.size && !ownGame.pending.length) ownGames.delete(ownGame.id);
		else {
			ownGame.sent = new Set();
			ownGame.confirmed = false;
			ownGame.resume();
			ownGame.flush();
		}
	}
});
addEventListener("storage", ({ key }) => {
	const [kind, game] = key?.startsWith(STORAGE_PREFIX) ? key.slice(STORAGE_PREFIX.length).split(".") : [];
	(kind === "unsent" ? knownGame(game) : ownGames.get(game))?.reload();
});
