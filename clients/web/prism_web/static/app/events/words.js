// Events as people read about them.

import { SIZES } from "../games/words.js";
import { serverNow } from "../platform/connection.js";
import { rich, tr } from "../platform/messages.js";
import { timer } from "../platform/widgets.js";
import { dateAndTime, dayOf, listOf, nameIn, placeName, timeSpan } from "../platform/words.js";

/** @type {Choices} */
export const ROUND_NAMES = { ...SIZES, daily: tr("Daily board") };

/** "2 minutes", or "90 seconds". @param {number} seconds */
export const duration = (seconds) => (seconds % 60 ? timeSpan(seconds, "second") : timeSpan(seconds / 60, "minute"));

/** @param {EventSettings} settings */
export const format = ({ rounds, round_s }) =>
	tr("{n, plural, one {# round} other {# rounds}} of up to {duration}: {sizes}", {
		n: rounds.length,
		duration: duration(round_s),
		sizes: listOf(rounds.map((round) => nameIn(ROUND_NAMES, round))),
	});

/** @param {EventFrame} event */
export const roundName = ({ round, rounds }) => tr("Round {round} of {all}", { round, all: rounds.length });

/** @param {number} place @param {number} players */
export const placeAmong = (place, players) => tr("{place} of {players}", { place: placeName(place), players });

/** A moment on this device's clock and calendar. @param {number} moment */
export const localTime = (moment) =>
	dateAndTime(moment, {
		weekday: "short",
		day: "numeric",
		month: "short",
		year: new Date(moment).getFullYear() === new Date(serverNow()).getFullYear() ? undefined : "numeric",
		hour: "2-digit",
		minute: "2-digit",
	});

/** @param {{ scheduled_at?: number, repeat?: string }} event */
export function schedule({ scheduled_at, repeat }) {
	if (!scheduled_at) return "";
	const time = localTime(scheduled_at);
	if (repeat === "daily") return tr("{time}, and then daily", { time });
	return repeat === "weekly" ? tr("{time}, and then weekly", { time }) : time;
}

/** When a finished event took place, or was to. @param {EventFrame} event */
export function playedAt({ state, began_at, scheduled_at }) {
	const moment = began_at ?? scheduled_at;
	return state === "finished" && moment ? localTime(moment) : "";
}

/** What the event is doing or waiting for, in one line. @param {EventFrame} event @returns {Child} */
export function progress(event) {
	const { state, round, next_at } = event;
	if (state === "lobby")
		return next_at ? rich("Starts in {time}", { time: timer(next_at) }) : tr("Waiting for the host to start");
	if (state === "countdown") return tr("Round {round} of {all} is starting", { round, all: event.rounds.length });
	if (state === "running") return [roundName(event), " · ", rich("{time} left", { time: timer(event.ends_at) })];
	if (state === "finished") return event.cancelled ? tr("Called off") : tr("Finished");
	if (!next_at) return tr("Paused before round {round}", { round: round + 1 });
	return rich("Round {round} in {time}", { round: round + 1, time: timer(next_at) });
}

/** The number of the round on today's board, if it is yet to end and will be played today; else 0. @param {EventFrame} event */
export function dailyRoundAhead({ rounds, round, state, next_at }) {
	const number = rounds.indexOf("daily") + 1;
	const isOver = number < round || (number === round && state === "break");
	return isOver || (next_at && dayOf(next_at) > dayOf(serverNow())) ? 0 : number;
}
