// The first minute: a tiny board on which one pours, sees Fewest rise, undoes, meets a dead end and wins.

import { Board } from "../games/board.js";
import { firstSteps } from "../games/hooks.js";
import { listen } from "../games/input.js";
import { Picker } from "../games/picker.js";
import { isWon, parseBoard, pour, whyNot } from "../games/rules.js";
import { score } from "../games/score.js";
import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { sound } from "../platform/sound.js";
import { saved } from "../platform/store.js";
import { loadStyles } from "../platform/styles.js";
import { link } from "../platform/widgets.js";
import { sentences } from "../platform/words.js";

const DEAL = parseBoard("AAB/DD/CCDD/CCB/AABB");
/** A good pour, a wasteful one and a fatal one. The board is free after them. @type {[Pour, string][]} */
const LESSONS = [
	[[2, 1], tr("Sort the colours. Tap tube 3 to lift, then tube 2 to pour.")],
	[[4, 0], tr("Fewest is the best total you can still reach. Watch it, and pour 5 into 1.")],
	[[0, 3], tr("Fewest is back. Now pour 1 into 4.")],
];

/** The board has a dozen positions, so the page searches it, and the guide is in nobody's record. @param {string[]} tubes */
function poursLeft(tubes) {
	const found = new Map([[tubes.join(), 0]]);
	for (const [position, pours] of found) {
		const here = position.split(",");
		if (isWon(here)) return pours;
		for (const src of here.keys()) {
			for (const dst of here.keys()) {
				const after = whyNot(here, src, dst) ? position : pour(here, src, dst).join();
				if (!found.has(after)) found.set(after, pours + 1);
			}
		}
	}
	return null;
}

/** @type {View} */
export async function guideView(scope) {
	const par = poursLeft(DEAL) ?? 0;
	const line = [DEAL];
	const board = new Board(true).show(DEAL);
	const [figures, words, tools] = [h("div.score"), h("p.advice", { role: "status" }), h("div.tools")];
	const heading = h("header", h("h1", tr("Learn")), h("a", { href: "/" }, tr("Skip")));
	const root = h("section.play-area.guide", heading, figures, board.root, words, tools);
	let lesson = 0;

	function fewest() {
		const left = poursLeft(board.tubes);
		return left === null ? null : line.length - 1 + left;
	}

	/** @param {number | null} best */
	function say(best) {
		if (isWon(board.tubes)) return tr("Sorted in {par}: that is par, the proven fewest.", { par });
		if (best === null) return tr("A dash is a dead end: it can’t be sorted. Undo.");
		if (best > par) return tr("Fewest rose to {fewest}: that wasted a move. Undo it.", { fewest: best });
		return LESSONS[lesson]?.[1] ?? tr("Now sort the rest yourself, and waste no move.");
	}

	function draw(remark = "") {
		board.show(line[line.length - 1]);
		const [best, moves] = [fewest(), line.length - 1];
		const mustUndo = best !== par;
		const asked = mustUndo ? undefined : LESSONS[lesson]?.[0];
		board.point(lesson ? undefined : asked, lesson ? asked : undefined);
		root.classList.toggle("dead-end", best === null);
		patch(figures, score({ moves, par, fewest: best }, [...Array(Math.max(0, moves - 1)), best && best - par]));
		patch(words, remark || say(best));
		if (!isWon(board.tubes)) {
			const flags = { onclick: undo, "aria-keyshortcuts": "Z", "aria-disabled": `${!mustUndo}` };
			return patch(tools, h(mustUndo ? "button.button.primary" : "button.button", flags, tr("tool|Undo")));
		}
		saved.set("guided", "yes");
		patch(
			tools,
			firstSteps.map((step) => step()),
			link(tr("Today’s board"), "/", ".primary"),
		);
	}

	/** @param {Pour} move */
	function onPour(move) {
		const asked = LESSONS[lesson]?.[0];
		if (fewest() !== par) return draw(tr("Undo first."));
		if (asked && `${move}` !== `${asked}`)
			return draw(tr("For now, pour {from} into {to}.", { from: asked[0] + 1, to: asked[1] + 1 }));
		lesson++;
		line.push(pour(board.tubes, ...move));
		draw();
	}

	function undo() {
		if (fewest() === par) return;
		sound("undo");
		line.pop();
		draw();
		picker.lift(-1);
	}

	const picker = new Picker(board, onPour, (why) => draw(sentences(why, say(fewest()))));
	listen(scope, board, picker.pick, { z: undo, escape: () => picker.lift(-1) });
	draw();
	await loadStyles("coach/coach");
	return h("div.stage", root);
}
