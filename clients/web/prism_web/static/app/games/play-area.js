// Where I play: the score, the board, advice and the tools.

import { isDown, pause, Refusal } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { glyph, h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { setSound, sound, soundIsOn } from "../platform/sound.js";
import { saved } from "../platform/store.js";
import { announce, tag } from "../platform/widgets.js";
import { clock, sentences } from "../platform/words.js";
import { advice, hintedPour } from "./advice.js";
import { Board } from "./board.js";
import { reducedMotion } from "./flight.js";
import { playExtras } from "./hooks.js";
import { listen } from "./input.js";
import { Picker } from "./picker.js";
import { result } from "./result.js";
import { isDeadStop, isWon } from "./rules.js";
import { deadWords, score } from "./score.js";
import { boardName, pourEnds, showsClock } from "./words.js";

const TOOLS = {
	undo: [tr("tool|Undo"), "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3"],
	hint: [tr("tool|Hint"), "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z"],
	reset: [tr("tool|Reset"), "M20 12a8 8 0 1 1-3-6.2L20 9m0-5v5h-5"],
	sound: [tr("tool|Sound"), "M4 9v6h4l5 4V5L8 9zm13-1a6 6 0 0 1 0 8"],
};
const CHEER_MS = 2000;
// With no answer for this long, the last Fewest is no longer shown.
const STALE_MS = 1000;
// So few moves of an unranked game are not worth a question.
const MOVES_RESET_UNASKED = 2;
const HINT_COST = tr("With a hint, you rank behind everyone who sorts this board without one.");
const UNDO_COST = tr("On the leaderboard, a tie goes to whoever took back fewer moves.");

/** Draws a game of mine, and turns picks and keys into its actions. */
export class PlayArea {
	board = new Board(true);
	score = h("div.score");
	heading = h("header");
	advice = h("p.advice", { role: "status" });
	tools = h("div.tools");
	/** What follows a win. */
	outcome = h("div.outcome");
	picker = new Picker(this.board, this.pour.bind(this), this.say.bind(this));
	/** The goal of the race that I am still in, the kind of any other contest, or "". It bars hints, and a win may not meet it. */
	racing = "";
	/** True in a duel, and for as long as my race runs, even if I have resigned. */
	barsHints = false;
	/** What to say of my race until I move, or "". */
	opening = "";
	/** A remark that stands until the next action. */
	remark = "";
	/** What to say of an outage in my race or round, or "". */
	outage = "";
	/** My time by a race's clock, which leaves out an outage as the game's own does not. @type {number | undefined} */
	raceMs;
	/** @type {number[]} */
	costs = [];
	/** The board is sorted and shown with its result, so the layout may change. */
	over = false;
	/** @type {Scope | undefined} */
	question;
	/** A win is being shown, and nothing may move the board yet. */
	cheering = false;
	/** When the server last had every action, or answered one. */
	heardAt = Date.now();
	/** Fewest is unknown, since the server is not answering. */
	isUnknown = false;

	/**
	 * @param {Scope} scope @param {OwnGame} ownGame @param {string} title
	 * @param {() => void} [onOver] Called when `over` changes. @param {typeof playExtras} partMakers
	 */
	constructor(scope, ownGame, title, onOver, partMakers = playExtras) {
		this.scope = scope;
		this.ownGame = ownGame;
		this.title = title;
		this.onOver = onOver;
		this.root = h("section.play-area", this.heading, this.score, this.board.root, this.advice, this.tools);
		// Its advice says why, which takes more room.
		this.root.classList.toggle("coached", ownGame.state.kind === "practice" || !!ownGame.mode?.isCoached);
		/** @type {PlayParts[]} */
		this.extras = partMakers.map((partsFor) => partsFor(this));
		this.listener = this.hear.bind(this);
		scope.cleanups.push(() => this.ownGame.listeners.delete(this.listener));
		this.show(ownGame);
		listen(scope, this.board, this.picker.pick, {
			z: () => this.undo(),
			h: () => this.hint(),
			r: () => this.reset(),
			b: () => this.goBack(),
			escape: () => this.picker.lift(-1),
		});
		scope.every(250, () => (this.isUnknown === this.isUnanswered() ? this.drawTimed() : this.draw()));
	}

	/** @param {OwnGame} ownGame */
	show(ownGame) {
		this.ownGame.listeners.delete(this.listener);
		this.ownGame = ownGame;
		this.heardAt = Date.now();
		ownGame.listeners.add(this.listener);
		this.draw();
	}

	isUnanswered() {
		const { ahead, isLocal } = this.ownGame;
		if (!ahead.length) this.heardAt = Date.now();
		return ahead.length > 0 && (isLocal || isDown() || Date.now() - this.heardAt > STALE_MS);
	}

	/** From the lowest feature that has one just now. @param {Exclude<keyof PlayParts, "onState" | "onWin">} part @returns {Child} */
	extra(part) {
		return this.extras.map((parts) => parts[part]?.(this.ownGame.state)).find(Boolean);
	}

	/** @param {Pour} pour */
	pour([src, dst]) {
		this.act({ t: "pour", src, dst });
		if (!isWon(this.board.tubes)) return;
		for (const parts of this.extras) parts.onWin?.();
		this.cheer();
	}

	/** @param {string} remark */
	say(remark) {
		this.remark = remark;
		this.draw();
	}

	async cheer() {
		this.cheering = !reducedMotion.matches;
		await pause(CHEER_MS);
		this.cheering = false;
		if (this.scope.open) this.draw();
	}

	/** @param {Move} move */
	act(move, remark = "") {
		this.remark = remark;
		this.ownGame.act(move);
		this.picker.lift(-1);
	}

	undo(times = 1) {
		if (!this.ownGame.predict().moves || isWon(this.board.tubes)) return;
		const explain = this.ownGame.state.ranked && !saved.get("undone");
		if (explain) saved.set("undone", "yes");
		sound("undo");
		while (times--) this.act({ t: "undo" }, explain ? UNDO_COST : "");
	}

	/** From a dead end to the last board that can be sorted. */
	goBack() {
		const { state, ahead } = this.ownGame;
		if (state.undos && !ahead.length) this.undo(state.undos);
	}

	/** The question is withdrawn if another device moves. @param {string} title @param {string} text @param {string} yes */
	confirm(title, text, yes) {
		this.question = this.scope.child();
		return confirmed(this.question, title, text, yes);
	}

	/** A reset that forgives is of use with no move standing. */
	canReset() {
		const { moves, pours, hints } = this.ownGame.predict();
		return moves > 0 || (!!this.ownGame.mode?.resetForgives && pours + hints > 0);
	}

	async reset() {
		const { moves, tubes } = this.ownGame.predict();
		const { ranked } = this.ownGame.state;
		if (!this.canReset()) return;
		const cost = sentences(
			tr("This takes back {n, plural, one {# move} other {# moves}}, for good.", { n: moves }),
			ranked && tr("Your clock keeps running, and moves taken back can decide a tie."),
		);
		const harmless = isWon(tubes) || (!ranked && moves <= MOVES_RESET_UNASKED);
		if (harmless || (await this.confirm(tr("Start over?"), cost, tr("Start over")))) this.act({ t: "reset" });
	}

	async hint() {
		const { state, ahead } = this.ownGame;
		if (this.extra("noHint")) return this.say(`${this.extra("noHint")}`);
		if (this.barsHints && state.kind === "duel") throw new Refusal(tr("There are no hints in a duel."));
		if (this.racing || this.barsHints)
			throw new Refusal(
				this.racing === "event" ? tr("There are no hints in an event.") : tr("There are no hints in a race."),
			);
		if (isWon(this.board.tubes) || (ahead.length ? ahead.at(-1)?.t === "hint" : hintedPour(state))) return this.say("");
		if (state.undos && !ahead.length) return this.say(tr("Your free hint: go back."));
		// It would be counted when the connection is back, and by then be of no use.
		if (isDown() || this.ownGame.isLocal) return this.say(tr("A hint needs the network."));
		const free = !state.ranked || state.hints;
		if (free || (await this.confirm(tr("Take a hint?"), HINT_COST, tr("Take the hint")))) this.act({ t: "hint" });
	}

	/** @param {News} news */
	hear({ before, refusal }) {
		const { state } = this.ownGame;
		if (refusal) this.remark = refusal;
		if (before && state.seq > before.seq) {
			this.heardAt = Date.now();
			if (state.undos && !before.undos) sound("dead");
			this.costs.length = state.moves;
			const followed = state.last && state.seq === before.seq + 1;
			if (followed && before.fewest) this.costs[state.moves - 1] = (state.fewest ?? Infinity) - before.fewest;
			const { moves, par, last, fewest } = state;
			const poured = last && tr("Poured {from} into {to}.", pourEnds(last));
			announce(
				state.status === "won"
					? tr("Sorted in {moves, plural, one {# move} other {# moves}}. Par is {par}.", { moves, par })
					: sentences(
							poured,
							fewest === null ? deadWords(state) : tr("Moves {moves}. Fewest {fewest}.", { moves, fewest }),
						),
			);
		}
		this.draw();
	}

	/** The parts that change with time alone. */
	drawTimed() {
		const { state, receivedAt } = this.ownGame;
		const label = this.extra("tag");
		const time = clock(this.raceMs ?? state.elapsed_ms + (state.status === "won" ? 0 : Date.now() - receivedAt));
		const corner = this.extra("corner") || h("span", showsClock(state) && time);
		const name = boardName(state) !== this.title && h("span.name", boardName(state));
		patch(this.heading, h("h1", this.title), name, label && tag(label), corner);
		patch(this.advice, this.extra("advice") || advice(this));
		// A daily ranks by its own clock.
		const timed = state.kind === "race" ? { ...state, elapsed_ms: this.raceMs ?? state.elapsed_ms } : state;
		patch(this.outcome, this.extra("ownResult") || (this.over && result(this, timed)));
	}

	draw() {
		const { state, ahead } = this.ownGame;
		const { tubes, moves } = this.ownGame.predict();
		const { board } = this;
		for (const parts of this.extras) parts.onState?.(state);
		if (tubes.join() !== board.tubes.join()) {
			this.question?.close();
			board.show(tubes);
			this.picker.lift(-1);
		}
		board.point(ahead.length ? undefined : hintedPour(state));
		const isDead = ahead.length ? isDeadStop(tubes) : !!state.undos;
		this.isUnknown = this.isUnanswered();
		const lastKnown = !this.isUnknown ? state.fewest : moves ? undefined : state.par;
		const fewest = isDead ? null : isWon(tubes) ? moves : lastKnown;
		patch(this.score, score({ ...state, moves, fewest }, this.costs));
		this.score.classList.toggle("unknown", this.isUnknown);
		this.score.classList.toggle("waiting", ahead.length > 0);
		this.root.classList.toggle("dead-end", isDead);
		// While my time counts, nothing may call me away. A race's game can outlast its race.
		const isOnTheClock = state.status !== "won" && (state.ranked || (!!state.timed && state.kind !== "race"));
		this.root.classList.toggle("timed", !!this.racing || isOnTheClock);
		/** @param {keyof typeof TOOLS} name @param {() => unknown} onclick @param {Attributes} flags */
		const tool = (name, onclick, flags, key = "") =>
			h("button.button", { onclick, "aria-keyshortcuts": key }, flags, glyph(TOOLS[name][1]), TOOLS[name][0]);
		const toggleSound = () => {
			setSound(!soundIsOn());
			this.draw();
		};
		patch(
			this.tools,
			tool("undo", () => this.undo(), { "aria-disabled": `${!moves || isWon(tubes)}` }, "Z"),
			tool("hint", () => this.hint(), { "aria-disabled": `${!!this.racing || this.barsHints}` }, "H"),
			tool("reset", () => this.reset(), { "aria-disabled": `${!this.canReset()}` }, "R"),
			tool("sound", toggleSound, { "aria-pressed": `${soundIsOn()}` }),
		);
		const wasOver = this.over;
		this.over = state.status === "won" && !ahead.length && !this.racing && !this.cheering;
		this.over &&= !this.extras.some((parts) => parts.ownResult);
		this.root.classList.toggle("over", this.over);
		this.drawTimed();
		if (this.over !== wasOver) this.onOver?.();
	}
}
