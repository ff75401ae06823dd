// A Rush as people read it.
import { tr } from "../platform/messages.js";
import { signed } from "../platform/words.js";

export const PENALTY_S = 5;

/** @param {number} mistakes */
export const penaltyWords = (mistakes) => tr("seconds|{n} s", { n: signed(-PENALTY_S * mistakes) });

/** Or "", with none. @param {number} best */
export const bestLine = (best) => (best ? tr("Your best: {n}", { n: best }) : "");

/** @param {Choices} parts */
export const leaderboardAddress = (parts = {}) => `/leaderboard?${new URLSearchParams({ board: "rush", ...parts })}`;
