// A result as a moderator judges it: its figures, its timings, and its replay at its own pace.

import { Board } from "../games/board.js";
import { MODES } from "../games/modes.js";
import { parseBoard } from "../games/rules.js";
import { fill, h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { button, link, tag } from "../platform/widgets.js";
import { clock, count, date, dateAndTime, dotted, listOf, tagWord } from "../platform/words.js";

// The ends of the chart's scale, which is logarithmic, and the pauses that it marks.
const [SHORTEST_MS, LONGEST_MS] = [50, 20_000];
const MARKED_MS = [250, 1000, 5000];
const LONGEST_REPLAYED_PAUSE_MS = 3000;

/** @param {number} ms */
const height = (ms) =>
	`--share:${Math.min(1, Math.log(Math.max(1, ms / SHORTEST_MS)) / Math.log(LONGEST_MS / SHORTEST_MS))}`;

/** @param {number} ms */
const seconds = (ms) => tr("seconds|{n} s", { n: Number((ms / 1000).toFixed(2)) });

/** A column for the wait before each action. @param {number[]} pauses @param {number} [at] */
const timings = (pauses, at) =>
	h(
		"div.graph.timings",
		{ role: "img", "aria-label": tr("The wait before each action: {list}", { list: listOf(pauses.map(seconds)) }) },
		MARKED_MS.map((ms) => h("span", { style: height(ms) }, seconds(ms))),
		pauses.map((ms, index) => h(index === at ? "i.here" : "i", { style: height(ms), title: seconds(ms) })),
	);

/** @param {ModResult} result */
const chainIn = ({ kind }) => MODES[kind]?.chain;

/** The review of each of its boards. @param {Scope} scope @param {ModResult} result */
async function reviewsOf(scope, result) {
	const games = (await chainIn(result)?.games(scope, result.game)) ?? [result];
	return Promise.all(games.map(({ game }) => scope.askNow("review", { game })));
}

/** Each position, how many actions have led to it, and how long it stood. @param {Review[]} reviews */
function positionsOf(reviews) {
	let before = 0;
	return reviews.flatMap(({ deal, steps: all }) => {
		const steps = all.filter(({ kind }) => kind !== "end");
		const positions = [{ tubes: deal, at_ms: 0 }, ...steps].map(({ tubes, at_ms }, index) => ({
			tubes: tubes ?? "",
			done: before + index,
			ms: (steps[index]?.at_ms ?? at_ms) - at_ms,
		}));
		before += steps.length;
		return positions;
	});
}

/** @param {Scope} scope @param {ModResult} result @param {HTMLElement} chart @param {HTMLElement} stage */
function replayButton(scope, result, chart, stage) {
	let timer = 0;
	scope.cleanups.push(() => clearTimeout(timer));
	return button(tr("Play it back"), async () => {
		const reviews = await reviewsOf(scope, result);
		if (reviews.some(({ deal }) => !deal))
			return fill(
				stage,
				h("p.warn", tr("You can still compete on this board, so its balls are hidden. Sort it first.")),
			);
		const [board, positions] = [new Board(), positionsOf(reviews)];
		/** @param {number} index */
		function show(index) {
			const { tubes, done, ms } = positions[index];
			board.show(parseBoard(tubes));
			patch(chart, timings(result.pauses_ms, done));
			if (positions[index + 1]) timer = setTimeout(show, Math.min(LONGEST_REPLAYED_PAUSE_MS, ms), index + 1);
		}
		clearTimeout(timer);
		fill(stage, board.root);
		show(0);
	});
}

/** @param {ModResult} result */
function titleOf(result) {
	const { day, ranked, finished_at } = result;
	const chain = chainIn(result);
	if (chain) return chain.title(dateAndTime(finished_at));
	return ranked && day
		? tr("Daily of {date}", { date: date(day) })
		: tr("Race of {time}", { time: dateAndTime(finished_at) });
}

/** What there is to see, and the buttons that show more. @param {Scope} scope @param {ModResult} result @returns {[Child, Child]} */
export function evidence(scope, result) {
	const { game, moves, par, pours, time_ms, held, removed, score = 0 } = result;
	const [chart, stage] = [h("div", timings(result.pauses_ms)), h("div.stack.replay")];
	const time = time_ms < 60_000 ? seconds(time_ms) : clock(time_ms);
	const chain = chainIn(result);
	const [figure, address] = chain
		? [count(score, "point"), chain.page(game)]
		: [tr("{moves, plural, one {# move} other {# moves}}, par {par}", { moves, par }), `/review/${game}`];
	return [
		[
			h(
				"div",
				h("p", h("strong", titleOf(result)), " ", removed ? tag(tr("removed")) : held && tag(tagWord("held"))),
				h("p.quiet.small", dotted(figure, count(pours, "pour"), time)),
			),
			chart,
			stage,
		],
		[replayButton(scope, result, chart, stage), link(tr("Review"), address, ".plain")],
	];
}
