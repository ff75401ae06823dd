// After my round: my points and how they came about, my place, and who is just ahead.
import { h } from "../../dom.js";
import { actions, named, timer } from "../../widgets.js";
import { count, placeName } from "../../words.js";
import { redrawn } from "./follow.js";
import { heading, hostLink, leaveButton } from "./parts.js";
import { leaders } from "./standings.js";
import { progress, roundName } from "./words.js";

const FULL_POINTS = 1000;

/** @param {number} points */
const signed = (points) => `${points < 0 ? "−" : points ? "+" : ""}${Math.abs(points).toLocaleString("en")}`;

/** Lines that add up to my points. @param {Score} score @param {boolean} seen @returns {[string, number][]} */
function sum({ points, sorted = 0, time_ms, over_par = 0, time_cost = 0, moves_cost = 0 }, seen) {
	if (time_ms === undefined) return [[`Not finished: ${count(sorted, "tube")} sorted`, points]];
	if (seen) return [["Sorted, on a board that you had seen", points]];
	const lift = points - (FULL_POINTS - time_cost - moves_cost);
	/** @type {[string, number][]} */
	const lines = [
		["Sorted", FULL_POINTS],
		[`In ${(time_ms / 1000).toFixed(1)} seconds`, -time_cost],
		[over_par ? `${count(over_par, "move")} over par` : "On par", -moves_cost],
	];
	return lift ? [...lines, [`A finish scores at least ${points}`, lift]] : lines;
}

/** @param {EventFrame} event */
export function breakdown({ score, me, round }) {
	if (!score) return h("p.quiet", `You had no board in round ${round}.`);
	const lines = sum(score, !!me?.seen).map(([why, points]) => h("div", h("dt", why), h("dd", signed(points))));
	return h("dl.card.sum", lines, h("div", h("dt", `Round ${round}`), h("dd", count(score.points, "point"))));
}

/** @param {EventFrame} event */
export const myPlace = ({ me, players }) => me && `${placeName(me.rank)} of ${players.toLocaleString("en")}`;

/** Who is just ahead, or how far the leader leads. @param {EventFrame} event @returns {Child} */
export function gap({ me, ahead, top }) {
	const rival = ahead ?? (me?.rank === 1 && top[1]);
	if (!me || !rival) return null;
	const points = Math.abs(rival.points - me.points);
	const name = named(rival.player);
	if (!points) return ["Level on points with ", name];
	// By points and not by rank, since a bot comes after people whatever its points.
	return [`${count(points, "point")} ${rival.points > me.points ? "behind" : "ahead of"} `, name];
}

/** @param {EventFrame} event */
const roundPoints = ({ score }) => h("span.points", count(score?.points ?? 0, "point"));

export const waitingForOthers = redrawn("div.cover", (scope, event) => [
	heading(event, roundPoints(event)),
	h("p.verdict", event.place && `${placeName(event.place)} in this round so far`),
	breakdown(event),
	h("p", h("strong", `${event.finished ?? 1} of ${event.players} have finished`), " · ", timer(event.ends_at), " left"),
	h("p.quiet.small", roundName(event)),
	actions(hostLink(event), leaveButton(scope, event)),
]);

export const betweenRounds = redrawn("div.cover.from-top", (scope, event) => [
	heading(event, event.score ? roundPoints(event) : "You’re in"),
	breakdown(event),
	h("div", h("p.verdict", myPlace(event), ` with ${count(event.me?.points ?? 0, "point")}`), h("p.quiet", gap(event))),
	h("p", h("strong", progress(event))),
	leaders(event, 3),
	actions(hostLink(event), leaveButton(scope, event)),
]);
