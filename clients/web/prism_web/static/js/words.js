// Figures and days as people read them.

export const SIZES = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };
export const COLOURS = { easy: 4, medium: 6, hard: 8, expert: 10 };

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} ms */
export function clock(ms) {
	const seconds = Math.max(0, Math.floor(ms / 1000));
	const hours = Math.floor(seconds / 3600);
	const rest = new Date(seconds * 1000).toISOString().slice(14, 19);
	return hours ? `${hours}:${rest}` : rest.replace(/^0/, "");
}

/** A clock that counts down, and so reaches 0:00 only at the end; or whole days, from two on. @param {number} ms */
export const timeUntil = (ms) => (ms < 2 * 864e5 ? clock(ms + 999) : count(Math.floor(ms / 864e5), "day"));

/** @param {number} moves Over par. */
export const overPar = (moves) => (moves ? `+${moves}` : "par");

/** @param {number | Date} moment */
export const dayOf = (moment) => new Date(moment).toISOString().slice(0, 10);

/** @param {string} day @param {number} days */
export const addDays = (day, days) => dayOf(Date.parse(day) + days * 864e5);

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const date = (day, parts = { weekday: "long", day: "numeric", month: "long" }) =>
	new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** A later server may send a value that has no name here. It then names itself. @param {Record<string, string>} names @param {string} value */
export const nameIn = (names, value) => names[value] ?? value.charAt(0).toUpperCase() + value.slice(1);

/** @param {BoardLabel} board */
export const boardName = ({ size, day }) =>
	`${size ? nameIn(SIZES, size) : "Own board"}${day ? ` · ${date(day, { day: "numeric", month: "short" })}` : ""}`;

/** @param {Pour} pour */
export const pourName = ([src, dst]) => `${src + 1} into ${dst + 1}`;

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Choices} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export const placeName = (place) => place.toLocaleString("en") + ORDINAL_ENDINGS[ORDINALS.select(place)];

export const GAME_KINDS = { daily: "Daily", practice: "Practice", race: "Race" };

/** A daily stays a daily, wherever it was played. @param {Pick<Game, "kind" | "event">} game */
export const kindName = ({ kind, event }) => (event && kind === "race" ? "Event" : nameIn(GAME_KINDS, kind));

/** A moment by this device's clock. @param {number} moment */
export const dateAndTime = (moment) =>
	new Date(moment).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
