// A page of a leaderboard as a table.

import { me } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { numeral, tr } from "../platform/messages.js";
import { actions, grid, link, markTag, tag } from "../platform/widgets.js";
import { count } from "../platform/words.js";
import { profileLink } from "../players/profile-link.js";
import { countedNote, poursAndTime, timeCell } from "./counted-time.js";

/** @param {FullRow} row */
const reviewLink = ({ game, moves, player }) =>
	h(
		"a.review-link",
		{
			href: `/review/${game}`,
			"aria-label": tr("{moves, plural, one {# move} other {# moves}}: review {name}’s game", {
				moves,
				name: player.name,
			}),
		},
		moves,
	);

/** Those that any game has. @type {Record<string, Column<FullRow>>} */
const COLUMNS = {
	moves: [tr("Moves"), reviewLink],
	pours: [tr("Pours"), (row) => row.pours],
	time_ms: [tr("Time"), timeCell],
};

/** @param {FullRow} row */
const playerCell = (row) => [
	h(
		"span.who",
		profileLink(row.player),
		markTag(row.player, row.mark),
		isMine(row) && tag(tr("you")),
		row.hints > 0 && tag(count(row.hints, "hint")),
	),
	row.days > 0 && poursAndTime(row),
];

/** @param {Row} row */
export const isMine = (row) => row.player.id === me.id;

/** @param {KindOfLeaderboard} [kind] */
function nobodyYet(kind) {
	const [label, href] = kind?.wayOn ?? [tr("Play today’s board"), "/"];
	return h("div.stack", h("p.quiet", tr("Nobody is on this leaderboard yet.")), actions(link(label, href, ".primary")));
}

/** A page of rows, with mine pinned on if it is on another page. @param {Leaderboard} state @param {KindOfLeaderboard} [kind] */
export function ranking({ board, columns: figures, rows, me: mine, total, only_bots }, kind) {
	if (!total) return only_bots ? h("p.quiet", tr("No bot is on this leaderboard yet.")) : nobodyYet(kind);
	const shown = mine && !rows.some(isMine) ? [...rows, mine].sort((a, b) => a.rank - b.rank) : rows;
	// Hints have no column, but a tag beside the name.
	const all = { ...COLUMNS, ...kind?.columns };
	const known = figures.filter((name) => name in all).map((name) => all[name]);
	/** @type {Column<FullRow>[]} */
	const columns = [["#", (row) => numeral(row.rank)], [tr("Player"), playerCell], ...known];
	return h(
		`div.ranks.${board}`,
		grid(columns, /** @type {FullRow[]} */ (shown), (row) => (isMine(row) ? "mine" : "")),
		countedNote(shown),
	);
}
