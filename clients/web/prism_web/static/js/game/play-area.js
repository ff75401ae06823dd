// Where I play: the score, the board, advice and the tools.

import { pause, Refusal } from "../connection.js";
import { fill, glyph, h, patch } from "../dom.js";
import { saved } from "../store.js";
import { announce, button, confirmed } from "../widgets.js";
import { boardName, clock, count, pourName } from "../words.js";
import { Board } from "./board.js";
import { reducedMotion, shake } from "./flight.js";
import { listen } from "./input.js";
import { PALETTE } from "./palette.js";
import { result } from "./result.js";
import { isSorted, isWon, runLength, whyNot } from "./rules.js";
import { deadWords, score } from "./score.js";
import { setSound, sound, soundIsOn } from "./sound.js";

const ICONS = {
	Undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
	Hint: "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
	Reset: "M20 12a8 8 0 1 1-3-6.2L20 9m0-5v5h-5",
	Sound: "M4 9v6h4l5 4V5L8 9zm13-1a6 6 0 0 1 0 8",
};
const CHEER_MS = 2000;
const HINT_COST = "With a hint, you rank behind everyone who sorts today’s board without one.";
const POURS_COUNT = "Undo is free, but Pours still counts that pour, and breaks ties on Moves.";

/** Draws a game of mine, and turns picks and keys into its actions. */
export class PlayArea {
	board = new Board(true);
	score = h("div.score");
	time = h("span");
	advice = h("p.advice", { role: "status" });
	tools = h("div.tools");
	/** What follows a win. */
	outcome = h("div.outcome");
	lifted = -1;
	/** The goal of the race that I am still in, or "". It bars hints, and a win may not meet it. */
	racing = "";
	/** A remark that stands until the next action. */
	remark = "";
	/** @type {Hint | undefined} */
	hinted;
	/** @type {number[]} */
	costs = [];
	/** @type {Scope | undefined} */
	celebration;
	/** A win is being shown, and nothing may move the board yet. */
	cheering = false;

	/** @param {Scope} scope @param {OwnGame} ownGame @param {string} title */
	constructor(scope, ownGame, title) {
		this.scope = scope;
		this.ownGame = ownGame;
		const heading = h("header", h("h1", title), h("span", boardName(ownGame.state)), this.time);
		this.root = h("section.play-area", heading, this.score, this.board.root, this.advice, this.tools);
		const hear = this.hear.bind(this);
		ownGame.listeners.add(hear);
		scope.cleanups.push(() => ownGame.listeners.delete(hear));
		this.draw();
		listen(scope, this.board, this.pick.bind(this), {
			z: () => this.undo(),
			h: () => this.hint(),
			r: () => this.reset(),
			escape: () => this.lift(-1),
		});
		scope.every(250, () => {
			const { state, receivedAt } = ownGame;
			patch(this.time, clock(state.elapsed_ms + (state.status === "won" ? 0 : Date.now() - receivedAt)));
		});
	}

	/** @param {number} tube */
	lift(tube) {
		this.lifted = tube;
		this.board.lift(tube);
	}

	/** @param {number} tube */
	pick(tube, dragged = false) {
		const { tubes } = this.board;
		const src = this.lifted;
		if (isWon(tubes) || (dragged && src < 0)) return;
		if (src === tube) return this.lift(-1);
		if (src < 0 && tubes[tube]) {
			sound("lift");
			announce(`Lifted ${runLength(tubes[tube])} ${PALETTE[tubes[tube].slice(-1)][0]}.`);
			return this.lift(tube);
		}
		const why = whyNot(tubes, src < 0 ? tube : src, tube);
		if (!why) {
			this.act({ t: "pour", src, dst: tube });
			const after = this.board.tubes;
			if (isWon(after)) this.cheer();
			return sound(isWon(after) ? "win" : isSorted(after[tube]) ? "sorted" : "pour");
		}
		sound("refuse");
		shake(this.board.cells[tube]);
		this.lift(-1);
		this.remark = why;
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
		this.hinted = undefined;
		this.ownGame.act(move);
		this.lift(-1);
	}

	undo(times = 1) {
		if (!this.ownGame.predict().trail.length || isWon(this.board.tubes)) return;
		const explain = this.ownGame.state.ranked && !saved.get("undone");
		if (explain) saved.set("undone", "yes");
		sound("undo");
		while (times--) this.act({ t: "undo" }, explain ? POURS_COUNT : "");
	}

	reset() {
		if (this.ownGame.predict().trail.length) this.act({ t: "reset" });
	}

	async hint() {
		const { state, pending } = this.ownGame;
		if (this.racing) throw new Refusal("There are no hints in a race.");
		if (this.hinted || pending.at(-1)?.t === "hint" || isWon(this.board.tubes)) return;
		const free = !state.ranked || state.hints;
		if (free || (await confirmed("Take a hint?", HINT_COST, "Take the hint"))) this.act({ t: "hint" });
	}

	/** @param {News} news */
	hear({ before, refusal }) {
		const { state, ahead } = this.ownGame;
		if (refusal) this.remark = refusal;
		if (before && state.seq > before.seq) {
			this.hinted = undefined;
			this.costs.length = state.moves;
			const followed = state.last && state.seq === before.seq + 1;
			if (followed && before.fewest) this.costs[state.moves - 1] = (state.fewest ?? Infinity) - before.fewest;
			const said = state.status === "won" ? `Sorted in ${state.moves} moves. Par is ${state.par}.` : "";
			const poured = state.last ? `Poured ${pourName(state.last)}. ` : "";
			announce(said || `${poured}Moves ${state.moves}. Fewest ${state.fewest ?? "none"}.`);
		}
		if (!ahead.length) this.hinted ??= state.hint;
		this.draw();
	}

	/** @returns {Child} */
	advise() {
		const { state, ahead } = this.ownGame;
		const { hinted, remark } = this;
		if (ahead.length) return remark || (this.ownGame.delayed && "The server is behind. Play on: no pour is lost.");
		const undos = state.undos ?? hinted?.undos;
		if (undos) return [remark || deadWords(state), button(`Go back ${count(undos, "pour")}`, () => this.undo(undos))];
		if (remark) return remark;
		if (hinted?.src !== undefined && hinted.dst !== undefined) {
			return `Pour tube ${pourName([hinted.src, hinted.dst])}, with ${count(hinted.remaining ?? 0, "move")} to go.`;
		}
		if (state.status === "won") {
			if (this.racing === "par" && state.moves > state.par) return "Sorted, but not on par. Reset to try again.";
			return h("strong.cheer", state.moves > state.par ? "Sorted!" : "Sorted on par!");
		}
		const cost = this.costs[state.moves - 1];
		if (cost) return `That pour cost ${count(cost, "move")}.`;
		return !state.pours && "Pick a tube to lift its top balls, and another to pour.";
	}

	draw() {
		const { state, ahead } = this.ownGame;
		const { tubes, trail, pours } = this.ownGame.predict();
		const { board, hinted } = this;
		const moves = state.moves + trail.length - this.ownGame.trail.length;
		if (tubes.join() !== board.tubes.join()) {
			board.show(tubes);
			this.lift(-1);
		}
		board.point(hinted?.src !== undefined && hinted.dst !== undefined ? [hinted.src, hinted.dst] : undefined);
		patch(this.score, score({ ...state, moves, pours: state.ranked ? pours : undefined }, this.costs));
		this.score.classList.toggle("waiting", ahead.length > 0);
		patch(this.advice, this.advise());
		/** @param {keyof typeof ICONS} name @param {() => unknown} onclick @param {Attributes} flags */
		const tool = (name, onclick, flags, key = "") =>
			h("button.button", { onclick, "aria-keyshortcuts": key }, flags, glyph(ICONS[name]), name);
		const toggleSound = () => {
			setSound(!soundIsOn());
			this.draw();
		};
		patch(
			this.tools,
			tool("Undo", () => this.undo(), { "aria-disabled": `${!moves || isWon(tubes)}` }, "Z"),
			tool("Hint", () => this.hint(), { "aria-disabled": `${!!this.racing}` }, "H"),
			tool("Reset", () => this.reset(), { "aria-disabled": `${!moves}` }, "R"),
			tool("Sound", toggleSound, { "aria-pressed": `${soundIsOn()}` }),
		);
		const over = state.status === "won" && isWon(tubes) && !this.racing && !this.cheering;
		this.root.classList.toggle("over", over);
		if (over === !!this.celebration) return;
		this.celebration?.close();
		this.celebration = over ? this.scope.child() : undefined;
		fill(this.outcome, this.celebration && result(this.celebration, state, () => this.reset()));
	}
}
