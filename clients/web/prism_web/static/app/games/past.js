// A row of a history or a profile: how a race went, and where the row leads.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { count, dotted, placeName, signed } from "../platform/words.js";
import { MODES } from "./modes.js";
import { runAddress } from "./words.js";

/** @param {{ rating_change?: number | null }} racer */
export const ratingChange = ({ rating_change: change = null }) =>
	change !== null && (change ? h(change < 0 ? "b.bad" : "b.good", signed(change)) : h("bdi", { dir: "ltr" }, "±0"));

/** @param {PastRace | Result | Racer} raced */
export function outcomeName({ outcome, place, joint }) {
	if (!outcome) return tr("Racing");
	if (outcome === "resigned") return tr("Resigned");
	if (outcome === "draw") return tr("Draw");
	if (outcome === "unfinished") return tr("No win");
	if (joint) return tr("Joint {place}", { place: placeName(place ?? 0) });
	return outcome === "won" ? tr("Won") : placeName(place ?? 0);
}

/** @param {number} n */
export const mistakeCount = (n) =>
	n ? tr("{n, plural, one {# mistake} other {# mistakes}}", { n }) : tr("No mistakes");

/** Or "", for a row that has moves instead of a score. @param {PastGame | Result} row */
export const scoreOfRow = ({ score, mistakes = 0 }) =>
	score === undefined ? "" : dotted(count(score, "point"), mistakeCount(mistakes));

/** @param {PastGame | Result} row */
export function addressOfRow({ game, kind, race, moves, run }) {
	const chain = MODES[kind]?.chain;
	if (chain && game) return chain.page(game);
	if (moves !== null) return runAddress("review", { game, run });
	return kind === "race" ? `/race/${race}` : `/game/${game}`;
}
