// My mistakes a game, week by week and by kind, and the habit that costs most.
import { h } from "../../dom.js";
import { actions, card, link } from "../../widgets.js";
import { count, date } from "../../words.js";
import { HABITS, habitName } from "./habits.js";

// So few columns would each be as wide as a hand.
const LEAST_WEEKS = 6;

/** @param {number} mistakes @param {number} games */
const perGame = (mistakes, games) => (mistakes / games).toLocaleString("en", { maximumFractionDigits: 1 });

/** @param {ProgressWeek} week */
const mistakesIn = ({ kinds }) => kinds.reduce((sum, { mistakes }) => sum + mistakes, 0);

/** @param {ProgressWeek} week */
const weekName = ({ monday }) => date(monday, { day: "numeric", month: "short" });

/** @param {ProgressWeek} week */
function inWords(week) {
	const kinds = week.kinds.map(({ why, mistakes }) => `${habitName(why)} ${perGame(mistakes, week.games)}`);
	return `Week of ${weekName(week)}, ${count(week.games, "game")}: ${kinds.join(", ")}.`;
}

/** @param {ProgressWeek[]} weeks */
function plot(weeks) {
	const played = weeks.filter(({ games }) => games);
	const most = Math.max(1, ...played.map((week) => mistakesIn(week) / week.games));
	const column = (/** @type {ProgressWeek} */ week) =>
		h(
			"div",
			{ title: week.games > 0 && inWords(week) },
			week.games > 0 && [
				week.kinds.map(({ why, mistakes }) => h("i", { class: why, style: `--share:${mistakes / week.games / most}` })),
				perGame(mistakesIn(week), week.games),
			],
		);
	return h(
		"div",
		h("div.weeks", { role: "img", "aria-label": played.map(inWords).join(" ") }, weeks.map(column)),
		h("p.axis.quiet", h("span", weekName(weeks[0])), h("span", "This week")),
	);
}

/** @param {Progress} progress */
export function progressCard({ weeks, habit, rating, drills, due }) {
	const games = weeks.reduce((sum, week) => sum + week.games, 0);
	if (!games && !drills) return null;
	const shown = weeks.slice(
		Math.min(
			weeks.findIndex((week) => week.games),
			weeks.length - LEAST_WEEKS,
		),
	);
	const legend = weeks[0].kinds.map(({ why }) => h("li", h("i", { class: why }), habitName(why)));
	return card(
		games ? "Mistakes a game" : "Drills",
		games > 0 && [plot(shown), h("ul.legend", legend)],
		habit
			? h(
					"p",
					"Your costliest habit: ",
					h("strong", habitName(habit.why).toLowerCase()),
					`. It cost about ${count(habit.cost, "move")} in ${count(games, "game")}. ${HABITS[habit.why]?.[1] ?? ""}`,
				)
			: games > 0 && h("p", `No mistakes in ${count(games, "game")}.`),
		actions(habit ? link("Drill it", `/drills?why=${habit.why}`, ".primary") : link("Drills", "/drills")),
		h(
			"p.quiet.small",
			games > 0 && "Only your first try at a board counts, with the mistakes that you undid. ",
			drills > 0 && `Drill rating ${rating}. `,
			due > 0 && `${count(due, "mistake")} of yours ${due > 1 ? "are" : "is"} waiting in drills.`,
		),
	);
}
