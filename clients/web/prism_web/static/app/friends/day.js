// How my friends did on a day's board, in my result.
import { ranking } from "../leaderboards/ranking.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";

// A connection follows one leaderboard of a kind, and that is everyone's. So this one is read again.
const REFRESH_MS = 20_000;

/** @param {PlayArea} playArea @param {Leaderboard} first */
export function addDayParts(playArea, first) {
	const { scope, extras } = playArea;
	const { day } = first;
	let ranks = first;
	let dueAt = Date.now() + REFRESH_MS;
	if (!scope.open) return;
	// A Rush has lowered my time.
	scope.on("leaderboard", ({ board, day: its, me: mine, friends }) => {
		if (board === "day" && its === day && !friends && mine?.counted_ms !== ranks.me?.counted_ms) dueAt = 0;
	});
	scope.every(1000, async () => {
		if (Date.now() < dueAt || document.hidden || !playArea.over) return;
		dueAt = Infinity;
		ranks = await scope.ask("leaderboard", { day, friends: true, limit: 5 }).catch(() => ranks);
		dueAt = Date.now() + REFRESH_MS;
	});
	extras.push({
		figures: () =>
			ranks.total > (ranks.me ? 1 : 0)
				? [h("p.small", h("a", { href: `/leaderboard?friends=1&day=${day}` }, tr("Your friends"))), ranking(ranks)]
				: h("p.quiet.small", tr("No friend of yours is on this day’s leaderboard yet.")),
	});
}
