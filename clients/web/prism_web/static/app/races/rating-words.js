// Whether a race is rated, and why a rating moved less than it might have.

import { tr } from "../platform/messages.js";
import { mySeat } from "./seat.js";

/** @type {Choices} */
export const WHY_UNRATED = {
	seen: tr("Unrated: one of you had seen this board."),
	bot: tr("Unrated: a program is racing."),
	held: tr("Unrated: the winning result is held."),
	daily: tr("Unrated: a race against a bot is rated only on a fresh board."),
	met_often: tr("Unrated: you two have had all your rated races for today."),
};

/** @param {boolean} isRated */
export const ratedWord = (isRated) => (isRated ? tr("race|rated") : tr("race|unrated"));

/** Of a quick match, or a race on the ladder. An outage has words of its own. @param {Race} race */
export const whyUnrated = (race) => (mySeat(race) && WHY_UNRATED[race.unrated ?? ""]) || "";

/** Of my rating, once a rated race is over. @param {Race} race */
export function whyNoMore(race) {
	const seat = mySeat(race);
	const cap = `${seat?.rating_cap}`;
	/** @type {Choices} */
	const reasons = {
		rival_left: tr("No rating gained: your rival made fewer than three pours."),
		provisional: tr("Beating a newcomer lifts a rating only to {cap}.", { cap }),
		daily: tr("A win on today’s board lifts a rating only to {cap}.", { cap }),
		bot: tr("Beating this bot lifts a rating only to {cap}.", { cap }),
		expected: tr("This result was expected, so your rating stays."),
		reversed: tr("The change to your rating was taken back."),
	};
	return reasons[seat?.rating_reason ?? ""] ?? "";
}
