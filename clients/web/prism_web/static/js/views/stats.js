import { me } from "../connection.js";
import { h, patch } from "../dom.js";
import { loadStyles } from "../styles.js";
import { button, card, grid, link, markTag, named, nameOf, page, tag, tiles } from "../widgets.js";
import { boardName, clock, count, dateAndTime, kindName, nameIn, overPar, placeName, SIZES } from "../words.js";
import { calendar } from "./calendar.js";
import { progressCard } from "./coach/progress.js";

/** @type {Column<Stats["sizes"][number]>[]} */
const BESTS = [
	["Size", (row) => nameIn(SIZES, row.size)],
	["Boards", (row) => row.finished],
	["On par", (row) => row.on_par],
	["Best", (row) => overPar(row.best_over_par)],
	["Fastest", (row) => (row.untimed ? "–" : clock(row.best_time_ms))],
	["Mean", (row) => (row.untimed ? "–" : clock(row.mean_time_ms))],
];

/** @param {PastRace} raced @param {boolean} sorted */
function raceResult({ rivals, place, resigned, ghost }, sorted) {
	const outcome = resigned
		? "Resigned"
		: place === 1
			? "Won"
			: !place
				? "Racing"
				: sorted
					? placeName(place)
					: "No win";
	const names = rivals.map((rival, index) => [index > 0 && ", ", named(rival)]);
	return h("small", `${outcome} against `, names, ghost && "’s ghost");
}

/** @param {PastGame} past */
function entry(past) {
	const { moves } = past;
	const figures =
		moves === null ? "unfinished" : `${count(moves, "move")}, par ${past.par} · ${clock(past.time_ms ?? 0)}`;
	return h(
		"a.entry",
		{ href: `/${moves === null ? "game" : "review"}/${past.game}` },
		h("strong", `${kindName(past)} · ${boardName(past)}`, past.mark === "held" && [" ", tag("held")]),
		past.event && h("small", `In event ${past.event}`),
		past.raced && raceResult(past.raced, moves !== null),
		h("small.quiet", `${dateAndTime(past.started_at)} · ${figures}`),
	);
}

/** @type {View} */
export async function statsView(scope) {
	const [ways, progress] = [h("div.actions"), h("div.stack")];
	const [name, totals, bests, history] = [h("span"), h("div.totals"), h("div.stack"), h("div.history")];

	/** @param {PastGame[]} newer @param {string} [before] */
	async function drawHistory(newer, before) {
		const { games: older, next } = await scope.ask("history", { before });
		const games = [...newer, ...older];
		patch(
			history,
			games.map(entry),
			next && button("Older games", () => drawHistory(games, next)),
			!games.length && h("p.quiet", "None yet."),
		);
	}
	/** @param {Stats} stats */
	function draw(stats) {
		patch(
			totals,
			tiles({
				Streak: stats.streak,
				"Best streak": stats.best_streak,
				Dailies: stats.solved,
				"On par": stats.on_par,
				Rating: stats.rated_races ? stats.rating : "–",
				"Rated races": stats.rated_races,
			}),
		);
		patch(bests, stats.sizes.length > 0 && card("Personal bests", grid(BESTS, stats.sizes)));
		return Promise.all([drawHistory([]), drawProgress()]);
	}
	async function drawProgress() {
		patch(progress, progressCard(await scope.ask("progress")));
	}
	/** @param {Account} account */
	function drawAccount({ player, has_results, recoverable, held, moderator }) {
		patch(name, nameOf(player), markTag(player));
		patch(
			ways,
			link("Name and settings", "/settings"),
			link("Your profile", `/player/${me.id}`),
			has_results && !recoverable && link("Keep your player safe", "/keep"),
			held && link("Held results", "/held"),
			moderator && link("Moderate", "/moderate"),
		);
	}
	const [month] = await Promise.all([
		calendar(scope, draw),
		scope.follow("account", {}, drawAccount),
		loadStyles("coach"),
	]);
	return page(
		name,
		"Your streak grows with every daily that you sort on its day or the next, ranked or not.",
		ways,
		totals,
		h("div.columns", h("div.stack", progress, card("Calendar", month)), h("div.stack", bests, card("Games", history))),
	);
}
