// Where modes and higher features take part in the leaderboards.
import { Slot } from "../platform/slots.js";

/** Each gives its kinds, by `board`. @type {Slot<[], Record<string, KindOfLeaderboard>>} */
export const leaderboardKinds = new Slot();

/** Ways to see only some players. The functions give this address with some parts changed, and draw the choices again. @type {Slot<[Scope, URLSearchParams, (changes: Choices) => string, () => unknown], Narrowing>} */
export const narrowings = new Slot();

/** Each says why a time may count as more than it was. @type {(() => Child)[]} */
export const countedTimeReasons = [];
