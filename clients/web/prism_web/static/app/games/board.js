// Draws tubes and balls. It knows no rules: it is shown one board after another and moves the balls between them.
import { glyph, h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { fly } from "./flight.js";
import { PALETTE, tubeName, WHITE } from "./palette.js";
import { isWon, PLACES, runLength } from "./rules.js";

// Letters follow the digits, since layouts put signs anywhere: a French "-" is the key of 6.
export const KEYS = "1234567890DFGJKLCV";
// A tube's cell, measured in balls, with room above for a lifted one.
const CELL_WIDTH = 1.42;
const CELL_HEIGHT = 6.1;
const MAX_BALL_PX = 58;
const MIN_TOUCH_PX = 44;
/** @type {Record<string, (tube: number) => string>} */
const ROLE_NAMES = {
	from: (tube) => tr("under a tube|from {tube}", { tube }),
	to: (tube) => tr("under a tube|to {tube}", { tube }),
};

/** @param {string} colour */
export function makeBall(colour) {
	const [, paint, symbol, pale] = PALETTE[colour] ?? [];
	if (!paint) return h("i.ball.frosted");
	return h(
		pale ? "i.ball.pale" : "i.ball",
		{ class: colour === WHITE && "white", style: `--paint:${paint}` },
		glyph(symbol),
	);
}

/** The tubes of one game on the page. */
export class Board {
	/** @type {string[]} */
	tubes = [];
	/** @type {HTMLElement[]} */
	cells = [];
	cellHeight = CELL_HEIGHT;
	largestBallPx = MAX_BALL_PX;
	rack = h("div.rack");
	root = h("div.board", { role: "group", "aria-label": tr("Board") }, this.rack);

	constructor(playable = false) {
		this.playable = playable;
		new ResizeObserver(() => this.fit()).observe(this.root);
	}

	/** Take the number of rows that makes the balls largest. */
	fit() {
		const { clientWidth: width, clientHeight: height } = this.root;
		const layouts = [1, 2, 3].map((rows) => {
			const columns = Math.ceil(this.cells.length / rows);
			const ball = Math.floor(
				Math.min(width / columns / CELL_WIDTH, height / rows / this.cellHeight, this.largestBallPx),
			);
			const cramped = this.playable && !isWon(this.tubes) && width / columns < MIN_TOUCH_PX;
			return { columns, ball, worth: cramped ? 0 : ball * 0.9 ** rows };
		});
		const [{ columns, ball }] = layouts.sort((a, b) => b.worth - a.worth);
		this.rack.style.cssText = `--ball:${ball}px;--columns:${columns}`;
	}

	/** @param {number} count */
	build(count) {
		this.tubes = Array(count).fill("");
		this.cells = this.tubes.map((_, index) =>
			h(
				this.playable ? "button.tube" : "div.tube",
				this.playable ? { "aria-keyshortcuts": KEYS[index] } : { role: "img" },
				{ style: `--index:${index}`, "data-number": index + 1 },
				// The first nine tubes' numbers are their keys.
				this.playable && index > 8 && KEYS[index] && { "data-key": ` (${KEYS[index]})` },
				h("span.glass"),
			),
		);
		this.rack.replaceChildren(...this.cells);
	}

	/** @param {string[]} tubes */
	show(tubes) {
		const resized = tubes.length !== this.cells.length;
		if (resized) this.build(tubes.length);
		const glasses = this.cells.map((cell) => cell.children[0]);
		const loose = this.tubes.flatMap((old, index) => {
			const kept = [...old].findIndex((colour, place) => colour !== tubes[index][place]);
			const source = glasses[index];
			return [...source.children]
				.map((ball, place) => ({ ball, source, colour: old[place] }))
				.slice(kept < 0 ? PLACES : kept)
				.reverse()
				.map((leaving) => ({ ...leaving, from: leaving.ball.getBoundingClientRect() }));
		});
		for (const { ball } of loose) {
			for (const motion of ball.getAnimations()) motion.cancel();
			ball.classList.remove("up");
			ball.remove();
		}
		tubes.forEach((tube, index) => {
			const glass = glasses[index];
			[...tube.slice(glass.children.length)].forEach((colour, order) => {
				const found = loose.findIndex((leaving) => leaving.colour === colour);
				const [moved] = found < 0 ? [] : loose.splice(found, 1);
				glass.append(moved?.ball ?? makeBall(colour));
				if (moved) fly(moved.ball, moved.from, moved.source, order);
			});
			const cell = this.cells[index];
			cell.ariaLabel = tubeName(tube, index);
			cell.classList.toggle("sorted", /^([^?])\1{3}/.test(tube));
			cell.style.setProperty("--paint", PALETTE[tube[0]]?.[1] ?? "#8889a0");
			cell.style.setProperty("--room", `${PLACES - tube.length}`);
		});
		this.tubes = tubes;
		if (resized) this.fit();
		const covered = /[?!]/.test(tubes.join());
		this.root.classList.toggle("won", !tubes.join().includes("?") && isWon(tubes));
		this.root.classList.toggle("covered", covered);
		this.root.ariaHidden = covered ? "true" : null;
		return this;
	}

	/** Show only how many colours there are, and how many are sorted. @param {number} colours */
	cover(colours, sorted = 0, tubes = colours + 2) {
		return this.show(
			Array.from({ length: tubes }, (_, tube) => (tube < sorted ? "!!!!" : tube < colours ? "????" : "")),
		);
	}

	/** Raise one tube's run, or none for -1. @param {number} lifted */
	lift(lifted) {
		this.cells.forEach((cell, index) => {
			const tube = this.tubes[index];
			const first = index === lifted ? tube.length - runLength(tube) : PLACES;
			cell.ariaPressed = `${index === lifted}`;
			for (const [place, ball] of [...cell.children[0].children].entries()) ball.classList.toggle("up", place >= first);
		});
	}

	/** Point at a good pour and, in a review, at the one that was played. @param {Pour} [good] @param {Pour} [played] */
	point(good, played) {
		const role = (/** @type {number} */ index, /** @type {Pour=} */ pour) =>
			["from", "to"][pour?.indexOf(index) ?? -1] ?? "";
		this.cells.forEach((cell, index) => {
			cell.dataset.good = role(index, good);
			cell.dataset.played = role(index, played);
			cell.dataset.role = ROLE_NAMES[cell.dataset.good || cell.dataset.played]?.(Number(cell.dataset.number)) ?? "";
		});
	}
}
