import { addressOfRow, outcomeName, ratingChange, scoreOfRow } from "../games/past.js";
import { stars } from "../games/stars.js";
import { gameName, isTimed, overPar, SIZES } from "../games/words.js";
import { me } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { keepPlace, keptCount } from "../platform/router.js";
import { actions, button, card, grid, link, markTag, named, nameOf, page, resultTag } from "../platform/widgets.js";
import { clock, dateAndTime, dotted, nameIn } from "../platform/words.js";
import { calendar } from "./calendar.js";
import { statsCards } from "./hooks.js";
import { totalTiles } from "./totals.js";

/** @type {Column<Stats["sizes"][number]>[]} */
const BESTS = [
	[tr("Size"), (row) => nameIn(SIZES, row.size)],
	[tr("Boards"), (row) => row.finished],
	[tr("On par"), (row) => row.on_par],
	[tr("Best"), (row) => overPar(row.best_over_par)],
	[tr("Fastest"), (row) => (row.untimed ? "–" : clock(row.best_time_ms))],
	[tr("Average"), (row) => (row.untimed ? "–" : clock(row.mean_time_ms))],
];

/** @param {PastRace} raced */
function raceResult(raced) {
	const { rivals, ghost } = raced;
	const names = rivals.map((rival, index) => [index > 0 && ", ", named(rival)]);
	return h(
		"small",
		outcomeName(raced),
		" · ",
		ghost ? rich("against {names}’s replay", { names }) : rich("against {names}", { names }),
		" ",
		ratingChange(raced),
	);
}

/** @param {PastGame} past */
function entry(past) {
	const [{ moves }, mark] = [past, resultTag(past.mark)];
	const figures =
		moves === null
			? past.game
				? tr("unfinished")
				: tr("not played")
			: dotted(
					tr("{moves, plural, one {# move} other {# moves}}, par {par}", { moves, par: past.par ?? 0 }),
					past.head_start && tr("head start"),
					isTimed(past) && clock(past.time_ms ?? 0),
				);
	return h(
		"a.entry",
		{ href: addressOfRow(past) },
		h("strong", gameName(past), !!past.stars && [" ", stars(past.stars)], mark && [" ", mark]),
		past.event && h("small", tr("In event {code}", { code: past.event })),
		past.raced && raceResult(past.raced),
		h("small.quiet", `${dateAndTime(past.started_at)} · ${scoreOfRow(past) || figures}`),
	);
}

/** @type {View} */
export async function statsView(scope) {
	const [ways, progress] = [h("div.actions"), h("div.stack")];
	const [name, totals, bests, history] = [h("span"), h("div.totals"), h("div.stack"), h("div.history")];

	let wanted = keptCount("games");
	/** @param {PastGame[]} newer @param {string} [before] @returns {Promise<void>} */
	async function drawHistory(newer, before) {
		const { games: older, next } = await scope.ask("history", { before, follow: true });
		const games = [...newer, ...older];
		if (next && games.length < wanted) return drawHistory(games, next);
		if (before) {
			wanted = games.length;
			keepPlace({ games: wanted });
		}
		patch(
			history,
			games.map(entry),
			next && button(tr("Older games"), () => drawHistory(games, next)),
			!games.length && [h("p.quiet", tr("None yet.")), actions(link(tr("Play today’s board"), "/"))],
		);
	}
	/** @param {Stats} stats */
	function draw(stats) {
		patch(totals, totalTiles({ ...stats, rating: stats.rated_races ? stats.rating : null, provisional: false }, stats));
		patch(
			bests,
			stats.sizes.length > 0 && card(tr("Personal bests"), h("div.bests", { tabindex: 0 }, grid(BESTS, stats.sizes))),
		);
		return Promise.all([drawHistory([]), drawProgress(stats)]);
	}
	/** @param {Stats} stats */
	async function drawProgress(stats) {
		patch(progress, await statsCards.fill(scope, stats));
	}
	/** @param {Account} account */
	function drawAccount({ player, has_results, in_charge, recoverable, held, moderator }) {
		patch(name, nameOf(player), markTag(player));
		patch(
			ways,
			link(tr("Name and settings"), "/settings"),
			link(tr("Your profile"), `/player/${me.id}`),
			(has_results || in_charge) && !recoverable && link(tr("Keep your player safe"), "/keep"),
			held && link(tr("Held or removed results"), "/held"),
			moderator && link(tr("Moderate"), "/moderate"),
		);
	}
	scope.on("outdated", () => drawHistory([]));
	const [month] = await Promise.all([calendar(scope, draw), scope.follow("account", {}, drawAccount)]);
	return page(
		name,
		"",
		totals,
		ways,
		h(
			"div.columns",
			h(
				"div.stack",
				card(
					tr("Calendar"),
					month,
					h(
						"p.quiet.small",
						tr("Your streak grows with every daily that you sort on its day or the next, ranked or not."),
					),
				),
				progress,
			),
			h("div.stack", bests, card(tr("Games"), history)),
		),
	);
}
