import { me } from "../connection.js";
import { h, patch } from "../dom.js";
import { actions, button, card, grid, link, nameOf, page, tiles } from "../widgets.js";
import { boardName, clock, count, overPar, SIZES } from "../words.js";
import { calendar } from "./calendar.js";

/** @type {Column<Stats["sizes"][number]>[]} */
const BESTS = [
	["Size", (row) => SIZES[row.size]],
	["Sorted", (row) => row.finished],
	["On par", (row) => row.on_par],
	["Best", (row) => overPar(row.best_over_par)],
	["Fastest", (row) => clock(row.best_time_ms)],
	["Mean", (row) => clock(row.mean_time_ms)],
];

/** @param {PastGame} past */
const entry = (past) =>
	h(
		"a.entry",
		{ href: `/${past.moves === null ? "game" : "review"}/${past.game}` },
		h("strong", boardName(past)),
		h(
			"small.quiet",
			`${past.kind} · `,
			past.moves === null
				? "unfinished"
				: `${count(past.moves, "move")}, par ${past.par} · ${clock(past.time_ms ?? 0)}`,
		),
	);

/** @type {View} */
export async function statsView(scope) {
	const history = h("div.history");
	/** @type {PastGame[]} */
	const games = [];
	/** @param {string} [before] */
	async function more(before) {
		const { games: older, next } = await scope.ask("history", { before });
		games.push(...older);
		patch(
			history,
			games.map(entry),
			next && button("Older games", () => more(next)),
			!games.length && h("p.quiet", "None yet."),
		);
	}
	const [today, stats] = await Promise.all([scope.ask("today"), scope.ask("stats"), more()]);
	return page(
		nameOf(me),
		"Your streak grows with every daily that you finish, ranked or not.",
		actions(link("Name and settings", "/settings")),
		tiles({
			Streak: stats.streak,
			"Best streak": stats.best_streak,
			Dailies: stats.solved,
			"On par": stats.on_par,
			Rating: stats.rated_races ? stats.rating : "–",
			"Rated races": stats.rated_races,
		}),
		h(
			"div.columns",
			card("Calendar", calendar(scope, today.day, stats)),
			h(
				"div.stack",
				stats.sizes.length > 0 && card("Personal bests", grid(BESTS, stats.sizes)),
				card("Games", history),
			),
		),
	);
}
