import { me } from "../connection.js";
import { h, patch } from "../dom.js";
import { distribution } from "../game/result.js";
import { plainCode } from "../links.js";
import { profileLink } from "../profile-link.js";
import { actions, card, grid, link, markTag, nameOf, page, tabs, tag } from "../widgets.js";
import { addDays, clock, count, date, overPar } from "../words.js";
import { followMembership, groupCard, groupInvitation, newGroupCard } from "./groups.js";

const PAGE = 20;
/** @type {Record<string, [label: string, order: string]>} */
const KINDS = {
	day: ["Day", "No hints first, then fewest moves, fewest pours and least time."],
	week: ["Week", "Most days first, then no hints, and fewest moves over par."],
	streak: ["Streak", "Dailies sorted in a row, by those whose streak is alive now."],
	rating: ["Rating", "From quick matches. A question mark means that there were only a few."],
};
/** @type {Record<string, number | undefined>} */
const DAYS_SPANNED = { day: 1, week: 7 };

/** @type {Column<FullRow>[]} */
const POURS_AND_TIME = [
	["Pours", (row) => row.pours],
	["Time", (row) => clock(row.time_ms)],
];
/** @param {FullRow} row */
const reviewLink = ({ game, moves, player }) =>
	h(
		"a.review-link",
		{ href: `/review/${game}`, "aria-label": `${count(moves, "move")}: review ${player.name}’s game` },
		moves,
	);

/** @type {Record<string, Column<FullRow>[]>} */
const FIGURES = {
	day: [["Moves", reviewLink], ...POURS_AND_TIME],
	week: [["Days", (row) => row.days], ["Over par", (row) => overPar(row.over_par)], ...POURS_AND_TIME],
	streak: [["Days", (row) => row.streak]],
	rating: [["Rating", (row) => `${row.rating}${row.provisional ? "?" : ""}`]],
};

/** @param {FullRow} row */
const playerCell = ({ player, mark, hints, days, pours, time_ms }) => [
	h(
		"span.who",
		profileLink(player),
		markTag(player, mark),
		player.id === me.id && tag("you"),
		hints > 0 && tag(count(hints, "hint")),
	),
	// On a phone this stands in for the week's last two columns.
	days > 0 && h("small.quiet", `${count(pours, "pour")} · ${clock(time_ms)}`),
];

/** @param {Row} row */
const isMine = (row) => row.player.id === me.id;

/** A page of rows, with mine pinned on if it is on another page. @param {Leaderboard} state */
export function ranking({ board: kind, rows, me: mine, total, only_bots }) {
	if (!total) return h("p.quiet", only_bots ? "No bot" : "Nobody", " is on this leaderboard yet.");
	const shown = mine && !rows.some(isMine) ? [...rows, mine].sort((a, b) => a.rank - b.rank) : rows;
	/** @type {Column<FullRow>[]} */
	const columns = [["#", (row) => row.rank], ["Player", playerCell], ...FIGURES[kind]];
	return h(
		`div.ranks.${kind}`,
		grid(columns, /** @type {FullRow[]} */ (shown), (row) => (isMine(row) ? "mine" : "")),
	);
}

/** @param {Leaderboard} state @param {string} href The other of the two rankings: everyone's and the bots'. */
function marksNote({ bots, held, only_bots, me: mine }, href) {
	if (only_bots) return h("p.quiet.small", "Programs that say what they are. ", h("a", { href }, "Everyone’s ranking"));
	const marked = [bots && count(bots, "bot"), held && count(held, "held result")].filter(Boolean);
	return h(
		"p.quiet.small",
		marked.length > 0 && `Ranked last: ${marked.join(" and ")}. `,
		!!bots && [h("a", { href }, "The bots’ own ranking"), ". "],
		mine?.mark === "held" && h("a", { href: "/held" }, "Why yours is held"),
	);
}

/** @type {View} */
export async function leaderboardView(scope, _, query) {
	const { board: kind = "day", group, offset, around, bots } = Object.fromEntries(query);
	const span = DAYS_SPANNED[kind];
	// Streaks and ratings are always those of now.
	const day = (span && query.get("day")) || "";
	/** This address with some parts changed. @param {Choices} changes */
	const address = (changes) => {
		const parts = Object.entries({ board: kind, day, group, bots, ...changes }).filter(([, value]) => value);
		return `/leaderboard?${new URLSearchParams(parts)}`;
	};
	const [groupTabs, ranks, spread, friends] = [h("div"), h("section.card"), h("div.stack"), h("div.stack")];
	let today = "";
	/** @type {Leaderboard | undefined} */
	let shown;

	/** @param {Account} account */
	function drawGroups({ groups }) {
		/** @type {[Child, string, boolean][]} */
		const links = [{ name: "Everyone", group: "" }, ...groups].map((each) => [
			nameOf(each),
			address({ group: each.group }),
			each.group === plainCode(group ?? ""),
		]);
		patch(groupTabs, groups.length > 0 && tabs("Groups", links));
	}

	/** @param {Leaderboard | undefined} state */
	function draw(state) {
		if (state?.board !== kind) return;
		shown = state;
		const { rows, me: mine, total } = state;
		const elsewhere = mine && !rows.some(isMine);
		/** @param {string} name @param {string} to */
		const arrow = (name, to) =>
			to > today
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
			marksNote(state, address({ bots: bots ? "" : "only" })),
		);
		const people = bots ? 0 : total - (state.bots ?? 0) - (state.held ?? 0);
		patch(
			spread,
			state.par && people > 0 && card(`${count(people, "player")} · par ${state.par}`, distribution(state)),
		);
		patch(friends, state.group ? groupCard(scope, state.group, state.members ?? 1) : newGroupCard(scope));
	}
	if (group && !(await followMembership(scope, group, (code) => address({ group: code, offset, around }), drawGroups)))
		return groupInvitation(scope, group, query);
	await Promise.all([
		group || scope.follow("account", {}, drawGroups),
		scope.follow("today", {}, (state) => {
			today = state.day;
			draw(shown);
		}),
		scope.follow(
			"leaderboard",
			{
				board: kind,
				day: day || undefined,
				group,
				offset: Number(offset) || 0,
				around: !!around,
				bots: !!bots,
				limit: PAGE,
			},
			draw,
		),
	]);
	return page(
		bots ? "Bots’ leaderboard" : "Leaderboard",
		KINDS[kind][1],
		h(
			"div.actions",
			tabs(
				"Leaderboards",
				Object.entries(KINDS).map(([name, [label]]) => [
					label,
					address({ board: name, ...(!DAYS_SPANNED[name] && { day: "" }) }),
					name === kind,
				]),
			),
			groupTabs,
			group && link("League", `/group/${plainCode(group)}`),
		),
		h("div.columns.wide", ranks, h("div.stack", spread, friends)),
	);
}
