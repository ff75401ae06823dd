// A group's season table, for any two days, and as CSV.

import { overPar } from "../games/words.js";
import { countedNote, poursAndTime, timeCell } from "../leaderboards/counted-time.js";
import { h } from "../platform/dom.js";
import { saveFile } from "../platform/downloads.js";
import { tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { actions, button, grid, link } from "../platform/widgets.js";
import { addDays } from "../platform/words.js";
import { datesForm, isMonth, monthOf, seasonName } from "./dates.js";
import { isMine, memberName, shortList } from "./rows.js";

/** @type {Column<SeasonRow>[]} */
const COLUMNS = [
	["#", (row) => row.rank],
	[tr("Player"), (row) => [memberName(row), poursAndTime(row)]],
	[tr("Days"), (row) => row.days],
	[tr("Over par"), (row) => overPar(row.over_par)],
	[tr("Pours"), (row) => row.pours],
	[tr("Time"), timeCell],
];

/** @param {SeasonRow[]} rows */
const table = (rows) =>
	h(
		"div.ranks.week",
		grid(COLUMNS, rows, (row) => (isMine(row) ? "mine" : "")),
		countedNote(rows),
	);

/** @param {string} group @param {Days} days */
const address = (group, { first_day, last_day }) => `/group/${group}?from=${first_day}&to=${last_day}`;

/** A calendar month leads to its neighbours. @param {League} league */
function heading(league) {
	/** @param {string} name @param {string} sign @param {string} day */
	const arrow = (name, sign, day) =>
		isMonth(league) && day <= league.day
			? h("a.button", { href: address(league.group, monthOf(day)), "aria-label": name }, sign)
			: h("span");
	return h(
		"div.stepper",
		arrow(tr("Earlier"), "‹", addDays(league.first_day, -1)),
		h("h2", seasonName(league)),
		arrow(tr("Later"), "›", addDays(league.last_day, 1)),
	);
}

/** @param {League} league */
function whyEmpty({ day, first_day, last_day }) {
	if (first_day > day) return tr("These days are still to come.");
	return last_day < day
		? tr("No member had a ranked daily in these days.")
		: tr("Sort a daily to be first in the table.");
}

/** @param {Scope} scope @param {boolean} hasOwnDays Whether the address names the days. @returns {LeagueSection} */
export function seasonSection(scope, hasOwnDays) {
	const shortened = shortList("table");
	let isChoosing = false;
	return (league, redraw) => {
		const { group, first_day, last_day } = league;
		/** @param {Days} days */
		async function show(days) {
			// Days that are refused must leave the form as it is.
			await scope.askNow("league", { group, ...days });
			go(address(group, days));
		}
		function toggle() {
			isChoosing = !isChoosing;
			redraw();
		}
		const chooser = button(tr("Other dates"), toggle);
		chooser.ariaExpanded = `${isChoosing}`;
		return h(
			"section.card",
			heading(league),
			h(
				"div.stack",
				league.table.length ? shortened(league.table, table, redraw) : h("p.quiet", whyEmpty(league)),
				league.table.length > 0 && h("p.quiet.small", tr("Most days first, then no hints, and fewest moves over par.")),
			),
			actions(
				chooser,
				button(tr("Save CSV"), async () => saveFile(await scope.askNow("league_csv", { group, first_day, last_day }))),
				hasOwnDays && link(tr("This season"), `/group/${group}`),
			),
			isChoosing && datesForm(league, tr("Show"), show),
		);
	};
}
