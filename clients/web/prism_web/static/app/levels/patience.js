import { pause, untilDown } from "../platform/connection.js";

const PATIENCE_MS = 600;

/** Levels can do without the server, so they wait only briefly for it. @template T @param {Promise<T>} answer */
export const ifAnsweredSoon = (answer) =>
	Promise.race([answer, Promise.race([untilDown(), pause(PATIENCE_MS)]).then(() => undefined)]);
