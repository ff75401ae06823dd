// How my friends did on a day's board, in my result.
import { ranking } from "../leaderboards/ranking.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";

/** @param {PlayArea} playArea @param {Leaderboard} first */
export function addDayParts(playArea, first) {
	const { scope, extras } = playArea;
	const { day } = first;
	let ranks = first;
	scope.follow("leaderboard", { day, friends: true, limit: 5, beside: true }, (latest) => {
		if (!latest.beside) return;
		ranks = latest;
		playArea.draw();
	});
	extras.push({
		figures: () =>
			ranks.total > (ranks.me ? 1 : 0)
				? [h("p.small", h("a", { href: `/leaderboard?friends=1&day=${day}` }, tr("Your friends"))), ranking(ranks)]
				: h("p.quiet.small", tr("No friend of yours is on this day’s leaderboard yet.")),
	});
}
