import { h, patch } from "../dom.js";
import { startGame } from "../game/result.js";
import { go } from "../router.js";
import { addDays, date, dayOf } from "../words.js";

/** A month of dailies with my finishes marked. A day opens its board. @param {Scope} scope @param {string} today @param {Stats} stats */
export function calendar(scope, today, stats) {
	const root = h("div.calendar");
	const finishes = new Map(stats.days.map((finish) => [finish.day, finish]));

	/** @param {string} day */
	function cell(day) {
		const finish = finishes.get(day);
		const best = finish ? `: ${finish.on_par ? "on par" : `sorted in ${finish.best_moves}, par ${finish.par}`}` : "";
		return h(
			"button",
			{
				class: finish && (finish.on_par ? "perfect" : "solved"),
				style: `grid-column:${new Date(day).getUTCDay() || 7}`,
				disabled: day > today,
				"aria-current": day === today && "date",
				"aria-label": date(day) + best,
				onclick: () => (day === today ? go("/") : startGame(scope, { day })),
			},
			Number(day.slice(8)),
		);
	}

	/** @param {string} within Any day of the month. */
	function draw(within) {
		const first = `${within.slice(0, 8)}01`;
		const next = dayOf(new Date(first).setUTCMonth(Number(first.slice(5, 7))));
		const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter((day) => day < next);
		patch(
			root,
			h(
				"div.stepper",
				h("button.button", { "aria-label": "Earlier month", onclick: () => draw(addDays(first, -1)) }, "‹"),
				h("strong", { role: "status" }, date(first, { month: "long", year: "numeric" })),
				h("button.button", { "aria-label": "Later month", disabled: next > today, onclick: () => draw(next) }, "›"),
			),
			h(
				"div.days",
				[..."MTWTFSS"].map((letter) => h("span", { "aria-hidden": true }, letter)),
				days.map(cell),
			),
			h("p.quiet.small", h("i.solved"), " sorted ", h("i.perfect"), " on par"),
		);
	}
	draw(today);
	return root;
}
