// The clock and the score of a Rush, for its player and for those who watch.
import { serverNow } from "../platform/connection.js";
import { fill, h, patch } from "../platform/dom.js";
import { numeral, tr } from "../platform/messages.js";
import { timeUntil } from "../platform/words.js";
import { penaltyWords } from "./words.js";

const LENGTH_MS = 180_000;
const TICK_MS = 100;
const PENALTY_SHOWN_MS = 1500;
export const LAST_SECONDS = 10;

export class Scoreboard {
	clock = h("b", { role: "timer", "aria-live": "off", "aria-label": tr("Time left") });
	penalty = h("span.penalty");
	points = h("div.points");
	root = h("div.scoreboard", h("div.time-left", this.clock, this.penalty), this.points, h("div.fuse", h("i")));
	/** @type {RushFigures | undefined} */
	figures;

	/** @param {Scope} scope @param {number} best The score to beat, or 0. */
	constructor(scope, best = 0) {
		this.best = best;
		scope.every(TICK_MS, () => this.drawClock());
	}

	get msLeft() {
		const { figures } = this;
		return !figures || figures.finished ? 0 : Math.max(0, Math.min(LENGTH_MS, figures.ends_at - serverNow()));
	}

	/** Gives how many mistakes are new. @param {RushFigures} figures */
	show(figures) {
		const before = this.figures?.rush === figures.rush ? this.figures : figures;
		// A Rush and its boards are pushed apart, so a frame may be older than the last.
		if (figures.board < before.board || figures.mistakes < before.mistakes) return 0;
		this.figures = figures;
		const { best } = this;
		const isBest = best > 0 && figures.score > best;
		const label = isBest ? tr("New best!") : best ? tr("Best {n}", { n: best }) : tr("Score");
		patch(this.points, h("small", label), h("b", { "data-score": true }, numeral(figures.score)));
		this.points.classList.toggle("best", isBest);
		const mistakes = figures.mistakes - before.mistakes;
		if (mistakes) this.showPenalty(mistakes);
		this.drawClock();
		return mistakes;
	}

	/** @param {number} mistakes */
	showPenalty(mistakes) {
		const words = h("b", penaltyWords(mistakes));
		fill(this.penalty, words);
		setTimeout(() => words.remove(), PENALTY_SHOWN_MS);
	}

	drawClock() {
		const { msLeft, root } = this;
		patch(this.clock, timeUntil(msLeft));
		root.style.setProperty("--left", `${msLeft / LENGTH_MS}`);
		root.classList.toggle("last-seconds", msLeft > 0 && msLeft <= LAST_SECONDS * 1000);
	}
}
