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

/** @param {number} moves Over par. */
export const overPar = (moves) => (moves ? `+${moves}` : "par");

/** @param {number | Date} moment */
export const dayOf = (moment) => new Date(moment).toISOString().slice(0, 10);

/** @param {string} day @param {number} days */
export const addDays = (day, days) => dayOf(Date.parse(day) + days * 864e5);

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const date = (day, parts = { weekday: "long", day: "numeric", month: "long" }) =>
	new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {BoardLabel} board */
export const boardName = ({ size, day }) =>
	`${size ? SIZES[size] : "Own board"}${day ? ` · ${date(day, { day: "numeric", month: "short" })}` : ""}`;

/** @param {Pour} pour */
export const pourName = ([src, dst]) => `${src + 1} into ${dst + 1}`;

/** @param {number} place Of eight at most. */
export const placeName = (place) => ["1st", "2nd", "3rd"][place - 1] ?? `${place}th`;

export const GAME_KINDS = { daily: "Daily", practice: "Practice", race: "Race" };
