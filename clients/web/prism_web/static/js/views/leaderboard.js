import { me } from "../connection.js";
import { h, patch } from "../dom.js";
import { distribution } from "../game/result.js";
import { go } from "../router.js";
import { actions, button, card, confirmed, field, grid, link, nameOf, page, share, tabs, tag } from "../widgets.js";
import { addDays, clock, count, date, overPar } from "../words.js";

const PAGE = 20;
const KINDS = { day: "Day", week: "Week", streak: "Streak", rating: "Rating" };

/** @type {Column<FullRow>[]} */
const POURS_AND_TIME = [
	["Pours", (row) => row.pours],
	["Time", (row) => clock(row.time_ms)],
];
/** @type {Record<string, Column<FullRow>[]>} */
const FIGURES = {
	day: [["Moves", (row) => row.moves], ...POURS_AND_TIME],
	week: [["Days", (row) => row.days], ["To par", (row) => overPar(row.over_par)], ...POURS_AND_TIME],
	streak: [["Days", (row) => row.streak]],
	rating: [["Rating", (row) => `${row.rating}${row.provisional ? "?" : ""}`]],
};

/** @param {FullRow} row */
const playerCell = ({ player, game, hints }) =>
	h(
		"span.who",
		h("a", { href: game ? `/review/${game}` : `/player/${player.id}` }, nameOf(player)),
		player.id === me.id && tag("you"),
		hints > 0 && tag(count(hints, "hint")),
	);

/** @param {Row} row */
const isMine = (row) => row.player.id === me.id;

/** A page of rows, with mine pinned on if it is on another page. @param {Leaderboard} state */
export function ranking({ board: kind, rows, me: mine, total }) {
	if (!total) return h("p.quiet", "Nobody is on this leaderboard yet.");
	const shown = mine && !rows.some(isMine) ? [...rows, mine].sort((a, b) => a.rank - b.rank) : rows;
	/** @type {Column<FullRow>[]} */
	const columns = [["#", (row) => row.rank], ["Player", playerCell], ...FIGURES[kind]];
	return h(
		"div.ranks",
		grid(columns, /** @type {FullRow[]} */ (shown), (row) => (isMine(row) ? "mine" : "")),
	);
}

/** @param {Scope} scope @param {Group} [group] */
function groupCard(scope, group) {
	/** @param {string} name */
	const create = async (name) => go(`/leaderboard?group=${(await scope.ask("group_create", { name })).group}`);
	if (!group) {
		return card(
			"Among friends",
			h("p.quiet", "A group has its own leaderboards. Its link lets people in."),
			field("Group name", "Create", create),
		);
	}
	const address = `${location.origin}/group/${group.group}`;
	const leave = async () => {
		if (!(await confirmed("Leave this group?", "Its link will let you back in.", "Leave"))) return;
		await scope.ask("group_leave", { group: group.group });
		go("/leaderboard", true);
	};
	return card(
		count(group.members, "member"),
		h(
			"div.invite",
			h("code", address),
			button("Share link", () => share(address)),
		),
		actions(button("Leave the group", leave)),
	);
}

/** @type {View} */
export async function leaderboardView(scope, _, query) {
	const { board: kind = "day", day, group, offset, around } = Object.fromEntries(query);
	/** This address with some parts changed. @param {Choices} changes */
	const address = (changes) => {
		const parts = Object.entries({ board: kind, day, group, ...changes }).filter(([, value]) => value);
		return `/leaderboard?${new URLSearchParams(parts)}`;
	};
	const [{ groups }, today] = await Promise.all([scope.ask("account"), scope.ask("today")]);
	const [ranks, spread] = [h("section.card"), h("div.stack")];

	/** @param {Leaderboard} state */
	function draw(state) {
		const { rows, me: mine, total } = state;
		if (state.board !== kind) return;
		const span = kind === "week" ? 7 : kind === "day" && 1;
		const elsewhere = mine && !rows.some(isMine);
		/** @param {string} name @param {string} to */
		const arrow = (name, to) =>
			to > today.day
				? h("span")
				: h("a.button", { href: address({ day: to }), "aria-label": name }, to < state.day ? "‹" : "›");
		patch(
			ranks,
			span &&
				h(
					"div.stepper",
					arrow("Earlier", addDays(state.day, -span)),
					h("strong", span > 1 && "Week of ", date(state.day)),
					arrow("Later", addDays(state.day, span)),
				),
			ranking(state),
			actions(
				state.offset > 0 && link("Higher", address({ offset: `${Math.max(0, state.offset - PAGE)}` })),
				state.offset + PAGE < total && link("Lower", address({ offset: `${state.offset + PAGE}` })),
				elsewhere && link("Around me", address({ around: "me" })),
			),
		);
		patch(spread, state.par && total > 0 && card(`${count(total, "player")} · par ${state.par}`, distribution(state)));
	}
	const wanted = { board: kind, day, group, offset: Number(offset) || 0, around: !!around, limit: PAGE, follow: true };
	await scope.follow("leaderboard", wanted, draw);
	return page(
		"Leaderboard",
		kind === "day" ? "No hints first, then fewest moves, fewest pours and least time." : "Live, as people finish.",
		h(
			"div.actions",
			tabs(
				"Leaderboards",
				Object.entries(KINDS).map(([name, label]) => [label, address({ board: name }), name === kind]),
			),
			groups.length > 0 &&
				tabs(
					"Groups",
					[{ name: "Everyone", group: "" }, ...groups].map((each) => [
						nameOf(each),
						address({ group: each.group }),
						each.group === (group ?? ""),
					]),
				),
		),
		h(
			"div.columns.wide",
			ranks,
			h(
				"div.stack",
				spread,
				groupCard(
					scope,
					groups.find((each) => each.group === group),
				),
			),
		),
	);
}

/** @type {View} */
export function groupView(scope, group) {
	const join = async () => go(`/leaderboard?group=${(await scope.ask("group_join", { group })).group}`, true);
	return h(
		"div.cover",
		h("h1", "Rank among friends"),
		h("p.quiet", "You are invited to a group. Its members see each other’s results on leaderboards of their own."),
		actions(button("Join the group", join, ".primary")),
	);
}
