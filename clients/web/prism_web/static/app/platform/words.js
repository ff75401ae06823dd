// Figures and days as people read them.
import { isolated } from "./direction.js";
import { locale } from "./language.js";
import { tr } from "./messages.js";

/** @satisfies {Record<string, (n: number) => string>} */
const COUNTS = {
	move: (n) => tr("{n, plural, one {# move} other {# moves}}", { n }),
	pour: (n) => tr("{n, plural, one {# pour} other {# pours}}", { n }),
	hint: (n) => tr("{n, plural, one {# hint} other {# hints}}", { n }),
	player: (n) => tr("{n, plural, one {# player} other {# players}}", { n }),
	round: (n) => tr("{n, plural, one {# round} other {# rounds}}", { n }),
	point: (n) => tr("{n, plural, one {# point} other {# points}}", { n }),
};

/** A figure that stands alone. In a sentence, the plural belongs to the message. @param {number} number @param {keyof typeof COUNTS} noun */
export const count = (number, noun) => COUNTS[noun](number);

/** @param {number} number @param {"day" | "minute" | "second"} unit */
export const timeSpan = (number, unit) => number.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });

const SIGNED = new Intl.NumberFormat(locale, { signDisplay: "exceptZero" });

/** @param {number} number */
export const signed = (number) => isolated(SIGNED.format(number).replace("-", "−"));

/** Short facts in one line, less those that are missing. @param {(string | number | false | null | undefined)[]} facts */
export const dotted = (...facts) => facts.flatMap((fact) => (fact ? isolated(`${fact}`) : [])).join(" · ");

/** @param {(string | false | null | undefined)[]} all */
export const sentences = (...all) => all.filter(Boolean).join(/^(ja|zh)/.test(locale) ? "" : " ");

const LISTS = new Intl.ListFormat(locale, { style: "narrow" });

/** @param {string[]} items */
export const listOf = (items) => LISTS.format(items.map(isolated));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} ms */
export function clock(ms) {
	const seconds = Math.max(0, Math.floor(ms / 1000));
	const hours = Math.floor(seconds / 3600);
	const rest = new Date(seconds * 1000).toISOString().slice(14, 19);
	return hours ? `${hours}:${rest}` : rest.replace(/^0/, "");
}

/** A clock that counts down, and so reaches 0:00 only at the end; or whole days, from two on. @param {number} ms */
export const timeUntil = (ms) => (ms < 2 * 864e5 ? clock(ms + 999) : timeSpan(Math.floor(ms / 864e5), "day"));

/** @param {number | Date} moment */
export const dayOf = (moment) => new Date(moment).toISOString().slice(0, 10);

/** @param {string} day @param {number} days */
export const addDays = (day, days) => dayOf(Date.parse(day) + days * 864e5);

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const date = (day, parts = { weekday: "long", day: "numeric", month: "long" }) =>
	new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });

/** A moment by this device's clock. @param {number} moment @param {Intl.DateTimeFormatOptions} parts */
export const dateAndTime = (moment, parts = { dateStyle: "medium", timeStyle: "short" }) =>
	new Date(moment).toLocaleString(locale, parts);

/** A later server may send a value that has no name here. It then names itself. @param {Record<string, string>} names @param {string} value */
export const nameIn = (names, value) => names[value] ?? capitalised(value);

/** Whether it stands in for an erased player, in a record that others share. @param {{ id?: string }} player */
export const isDeleted = ({ id }) => !!id?.startsWith("deleted-");

/** @param {{ name: string, id?: string }} named */
export const shownName = (named) => (isDeleted(named) ? tr("Deleted player") : named.name);

/** @param {number} n */
export const placeName = (n) => tr("{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { n });

/** For where a language has no room for the word "place". @param {number} n */
export const shortPlace = (n) => tr("short|{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { n });

/** @type {Choices} */
const TAG_WORDS = {
	bot: tr("bot"),
	held: tr("held"),
	removed: tr("removed"),
	ghost: tr("a rival|replay"),
	replay: tr("not live|recorded"),
};

/** What stands beside a name that is not simply a person's. @param {string} kind */
export const tagWord = (kind) => TAG_WORDS[kind] ?? kind;
