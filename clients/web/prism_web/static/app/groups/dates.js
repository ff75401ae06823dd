// A season's two days: in words, and as a form.
import { h } from "../platform/dom.js";
import { locale } from "../platform/language.js";
import { tr } from "../platform/messages.js";
import { oneAtATime } from "../platform/widgets.js";
import { addDays, date } from "../platform/words.js";

/** The calendar month that holds a day. @param {string} day @returns {Days} */
export function monthOf(day) {
	const first_day = `${day.slice(0, 8)}01`;
	return { first_day, last_day: addDays(`${addDays(first_day, 31).slice(0, 8)}01`, -1) };
}

/** @param {Days} days */
export const isMonth = ({ first_day, last_day }) =>
	first_day === monthOf(first_day).first_day && last_day === monthOf(first_day).last_day;

/** @param {Days} days */
export function seasonName(days) {
	if (isMonth(days)) return date(days.first_day, { month: "long", year: "numeric" });
	const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
	return format.formatRange(new Date(days.first_day), new Date(days.last_day));
}

/** @param {Days} days @param {string} verb @param {(days: Days) => unknown} act */
export const datesForm = ({ first_day, last_day }, verb, act) =>
	h(
		"form.field.dates",
		{ onsubmit: oneAtATime(({ elements }) => act({ first_day: elements[0].value, last_day: elements[1].value })) },
		h("label", tr("First day"), h("input", { type: "date", required: true, value: first_day })),
		h("label", tr("Last day"), h("input", { type: "date", required: true, value: last_day })),
		h("button.button", verb),
	);
