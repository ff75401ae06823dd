// The time that ranks a row, which may be more than its player took.

import { isolated } from "../platform/direction.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { clock, count } from "../platform/words.js";
import { countedTimeReasons } from "./hooks.js";

/** @typedef {Pick<Row, "time_ms" | "counted_ms">} Timed */

/** @param {Timed} row */
const isCountedAsMore = ({ time_ms = 0, counted_ms = time_ms }) => clock(counted_ms) !== clock(time_ms);

/** @param {Timed} row */
const countedClock = ({ time_ms = 0, counted_ms = time_ms }) => clock(counted_ms);

/** @param {Timed} row */
export const timeCell = (row) =>
	isCountedAsMore(row)
		? h(
				"span.counted",
				{ title: tr("Sorted in {time}", { time: clock(row.time_ms ?? 0) }) },
				countedClock(row),
				h("span", "*"),
			)
		: countedClock(row);

/** On a phone this stands in for the last two columns of a week or a season. @param {Timed & { pours: number }} row */
export const poursAndTime = (row) =>
	h("small.quiet", count(row.pours, "pour"), " · ", isolated(countedClock(row) + (isCountedAsMore(row) ? "*" : "")));

/** What the mark means, if one of these has it. @param {Timed[]} rows */
export const countedNote = (rows) =>
	rows.some(isCountedAsMore) &&
	h(
		"p.quiet.small.counted-note",
		countedTimeReasons.map((reason) => reason()),
	);
