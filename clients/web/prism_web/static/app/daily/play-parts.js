// What a day's board adds to a game: its rank, my streak and the text to share.

import { distribution } from "../leaderboards/distribution.js";
import { serverNow } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { tiles } from "../platform/widgets.js";
import { clock, dotted } from "../platform/words.js";
import { resultOffers } from "./hooks.js";
import { followStanding, STREAK_WORTH_KEEPING, shareButton, unrankedLabel, whyUnranked } from "./standing.js";

/** During a replay: what the first finish earned. @param {Game} game @param {Standing} standing */
function firstFinish(game, { today, leaderboard }) {
	const rank = leaderboard?.me && tr("rank {rank} of {total}", { rank: leaderboard.me.rank, total: leaderboard.total });
	const streak = today && tr("streak {days}", { days: today.streak });
	return [dotted(tr("Your first finish stands"), rank, streak), shareButton(game)];
}

/** @param {Game} game @param {Standing} standing */
function dayFigures(game, { today, leaderboard, account }) {
	const mine = leaderboard?.me;
	return [
		today &&
			tiles({
				[tr("Rank")]: !!mine && rich("{rank}<small> of {total}</small>", { rank: mine.rank, total: leaderboard.total }),
				[tr("Streak")]: today.streak,
				[tr("Next board")]: today.finished ? clock(today.next_day_at - serverNow()) : h("a", { href: "/" }, tr("Play")),
			}),
		resultOffers.map((offer) => offer(game, { today, leaderboard })),
		leaderboard && distribution(leaderboard),
		h(
			"p.quiet.small",
			whyUnranked(game) ||
				(!!leaderboard?.percentile &&
					leaderboard.total > 1 &&
					tr("Better than {percent}% of the others.", { percent: leaderboard.percentile })),
		),
		today &&
			today.streak >= STREAK_WORTH_KEEPING &&
			account &&
			!account.recoverable &&
			h(
				"p.small",
				rich("<a>Keep your {days}-day streak safe</a>, in case you lose this device.", {
					days: today.streak,
					a: { href: "/keep" },
				}),
			),
	];
}

/** @param {PlayArea} playArea @returns {PlayParts} */
export function dailyParts(playArea) {
	/** Followed from the first finish. @type {Standing | undefined} */
	let standing;
	return {
		onState({ share, day }) {
			if (share) standing ??= followStanding(playArea.scope, day, () => playArea.draw());
		},
		tag: unrankedLabel,
		note: (game) => (game.share && game.mark !== "removed" ? firstFinish(game, standing ?? {}) : whyUnranked(game)),
		figures: (game) => game.day && dayFigures(game, standing ?? {}),
		mainButton: (game) => game.share && shareButton(game, ".primary"),
	};
}
