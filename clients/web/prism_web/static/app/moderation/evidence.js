// A result as a moderator judges it: its figures, its timings, and its replay at its own pace.

import { Board } from "../games/board.js";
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

/** @param {Scope} scope @param {ModResult} result @param {HTMLElement} chart @param {HTMLElement} stage */
function replayButton(scope, { game, pauses_ms: pauses }, chart, stage) {
	let timer = 0;
	scope.cleanups.push(() => clearTimeout(timer));
	return button(tr("Play it back"), async () => {
		const { deal, steps } = await scope.askNow("review", { game });
		if (!deal)
			return fill(
				stage,
				h("p.warn", tr("You can still compete on this board, so its balls are hidden. Sort it first.")),
			);
		const board = new Board();
		/** @param {number} done How many steps. */
		function show(done) {
			const [last, next] = [steps[done - 1], steps[done]];
			board.show(parseBoard(last?.tubes ?? deal ?? ""));
			patch(chart, timings(pauses, done));
			const pause = next && Math.min(LONGEST_REPLAYED_PAUSE_MS, next.at_ms - (last?.at_ms ?? 0));
			if (next) timer = setTimeout(show, pause, done + 1);
		}
		clearTimeout(timer);
		fill(stage, board.root);
		show(0);
	});
}

/** What there is to see, and the buttons that show more. @param {Scope} scope @param {ModResult} result @returns {[Child, Child]} */
export function evidence(scope, result) {
	const { game, day, ranked, moves, par, pours, time_ms, held, removed } = result;
	const [chart, stage] = [h("div", timings(result.pauses_ms)), h("div.stack.replay")];
	const time = time_ms < 60_000 ? seconds(time_ms) : clock(time_ms);
	const title =
		ranked && day
			? tr("Daily of {date}", { date: date(day) })
			: tr("Race of {time}", { time: dateAndTime(result.finished_at) });
	return [
		[
			h(
				"div",
				h("p", h("strong", title), " ", removed ? tag(tr("removed")) : held && tag(tagWord("held"))),
				h(
					"p.quiet.small",
					dotted(
						tr("{moves, plural, one {# move} other {# moves}}, par {par}", { moves, par }),
						count(pours, "pour"),
						time,
					),
				),
			),
			chart,
			stage,
		],
		[replayButton(scope, result, chart, stage), link(tr("Review"), `/review/${game}`, ".plain")],
	];
}
