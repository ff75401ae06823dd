// Where modes and higher features take part in the leaderboards.
import { Slot } from "../platform/slots.js";

/** By `board`. @type {Record<string, KindOfLeaderboard>} */
export const LEADERBOARDS = {};

/** By the names in a leaderboard's `columns`. @type {Record<string, Column<FullRow>>} */
export const COLUMNS = {};

/** Ways to see only some players. The functions give this address with some parts changed, and draw the choices again. @type {Slot<[Scope, URLSearchParams, (changes: Choices) => string, () => unknown], Narrowing>} */
export const narrowings = new Slot();
