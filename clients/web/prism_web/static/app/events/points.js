// After my round: my points and how they came about, my place, and who is just ahead.
import { h } from "../platform/dom.js";
import { locale } from "../platform/language.js";
import { rich, tr } from "../platform/messages.js";
import { actions, named, timer } from "../platform/widgets.js";
import { count, placeName, signed } from "../platform/words.js";
import { redrawn } from "./follow.js";
import { heading, hostLink, leaveButton, outageNote } from "./parts.js";
import { leaders } from "./standings.js";
import { placeAmong, progress, roundName } from "./words.js";

/** Lines that add up to my points. @param {Score} score @param {boolean} seen @returns {[string, number][]} */
function sum(score, seen) {
	const { points, sorted = 0, time_ms, over_par = 0, full_points = 0, time_cost = 0, moves_cost = 0, lift } = score;
	if (time_ms === undefined)
		return [[tr("Not finished: {n, plural, one {# tube} other {# tubes}} sorted", { n: sorted }), points]];
	if (seen) return [[tr("Sorted, on a board that you had seen"), points]];
	/** @type {[string, number][]} */
	const lines = [
		[tr("Sorted"), full_points],
		[
			tr("In {seconds} seconds", {
				seconds: (time_ms / 1000).toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
			}),
			-time_cost,
		],
		[over_par ? tr("{n, plural, one {# move} other {# moves}} over par", { n: over_par }) : tr("On par"), -moves_cost],
	];
	return lift ? [...lines, [tr("A finish scores at least {points}", { points }), lift]] : lines;
}

/** @param {EventFrame} event */
export function breakdown({ score, me, round }) {
	if (!score) return h("p.quiet", tr("You had no board in round {round}.", { round }));
	const lines = sum(score, !!me?.seen).map(([why, points]) => h("div", h("dt", why), h("dd", signed(points))));
	return h(
		"dl.card.sum",
		lines,
		h("div", h("dt", tr("Round {round}", { round })), h("dd", count(score.points, "point"))),
	);
}

/** @param {EventFrame} event */
export const myPlace = ({ me, players }) => (me ? placeAmong(me.rank, players) : "");

/** Who is just ahead, or how far the leader leads. @param {EventFrame} event @returns {Child} */
export function gap({ me, ahead, top }) {
	const rival = ahead ?? (me?.rank === 1 && top.find(({ player }) => player.id !== me.player.id));
	if (!me || !rival) return null;
	const points = Math.abs(rival.points - me.points);
	const name = named(rival.player);
	if (!points) return rich("Tied on points with {name}", { name });
	// By points and not by rank, since a bot comes after people whatever its points.
	if (rival.points > me.points)
		return rich("{n, plural, one {# point} other {# points}} behind {name}", { n: points, name });
	return rich("{n, plural, one {# point} other {# points}} ahead of {name}", { n: points, name });
}

/** @param {EventFrame} event */
const roundPoints = ({ score }) => h("span.points", count(score?.points ?? 0, "point"));

export const waitingForOthers = redrawn("div.cover", (scope, event) => [
	heading(event, roundPoints(event)),
	h("p.verdict", event.place && tr("{place} in this round so far", { place: placeName(event.place) })),
	breakdown(event),
	outageNote(event),
	h(
		"p",
		h("strong", tr("{n} of {players} have finished", { n: event.finished ?? 1, players: event.players })),
		" · ",
		rich("{time} left", { time: timer(event.ends_at) }),
	),
	h("p.quiet.small", roundName(event)),
	actions(hostLink(event), leaveButton(scope, event)),
]);

export const betweenRounds = redrawn("div.cover.from-top", (scope, event) => [
	heading(event, event.score ? roundPoints(event) : tr("You’re in")),
	breakdown(event),
	outageNote(event),
	h(
		"div",
		h(
			"p.verdict",
			tr("{place} with {n, plural, one {# point} other {# points}}", {
				place: myPlace(event),
				n: event.me?.points ?? 0,
			}),
		),
		h("p.quiet", gap(event)),
	),
	h("p", h("strong", progress(event))),
	leaders(event, 3),
	actions(hostLink(event), leaveButton(scope, event)),
]);
