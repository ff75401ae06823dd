// My mistakes a game, week by week and by kind, and the habit that costs most.
import { h } from "../platform/dom.js";
import { locale } from "../platform/language.js";
import { tr } from "../platform/messages.js";
import { loadStyles } from "../platform/styles.js";
import { actions, card, link } from "../platform/widgets.js";
import { date, listOf, sentences } from "../platform/words.js";
import { HABITS, habitName } from "./habits.js";

// So few columns would each be as wide as a hand.
const LEAST_WEEKS = 6;

/** @param {number} mistakes @param {number} games */
const perGame = (mistakes, games) => (mistakes / games).toLocaleString(locale, { maximumFractionDigits: 1 });

/** @param {ProgressWeek} week */
const mistakesIn = ({ kinds }) => kinds.reduce((sum, { mistakes }) => sum + mistakes, 0);

/** @param {ProgressWeek} week */
const weekName = ({ monday }) => date(monday, { day: "numeric", month: "short" });

/** @param {ProgressWeek} week */
function inWords(week) {
	const kinds = week.kinds.map(({ why, mistakes }) => `${habitName(why)} ${perGame(mistakes, week.games)}`);
	return tr("Week of {date}, {n, plural, one {# game} other {# games}}: {kinds}.", {
		date: weekName(week),
		n: week.games,
		kinds: listOf(kinds),
	});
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
		h("p.axis.quiet", h("span", weekName(weeks[0])), h("span", tr("This week"))),
	);
}

/** @param {Progress} progress */
function progressCard({ weeks, habit, rating, drills, due }) {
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
		games ? tr("Mistakes per game") : tr("Drills"),
		games > 0 && [plot(shown), h("ul.legend", legend)],
		habit
			? h(
					"p",
					h("strong", HABITS[habit.why]?.[1] ?? habitName(habit.why)),
					" ",
					sentences(
						tr(
							"That cost about {moves, plural, one {# move} other {# moves}} in {games, plural, one {# game} other {# games}}.",
							{ moves: habit.cost, games },
						),
						HABITS[habit.why]?.[2],
					),
				)
			: games > 0 && h("p", tr("No mistakes in {n, plural, one {# game} other {# games}}.", { n: games })),
		actions(habit ? link(tr("Drill it"), `/drills?why=${habit.why}`, ".primary") : link(tr("Drills"), "/drills")),
		h(
			"p.quiet.small",
			sentences(
				games > 0 && tr("Only your first try at a board counts, with the mistakes that you undid."),
				habit && !due && tr("Your mistakes come back as drills two days after you make them."),
				drills > 0 && tr("Drill rating {rating}.", { rating: `${rating}` }),
				due > 0 &&
					tr("{n, plural, one {# mistake of yours is} other {# mistakes of yours are}} waiting in drills.", { n: due }),
			),
		),
	);
}

/** @param {Scope} scope */
export async function myProgress(scope) {
	const [progress] = await Promise.all([scope.ask("progress"), loadStyles("coach/coach")]);
	return progressCard(progress);
}
