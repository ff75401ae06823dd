// A page of a leaderboard as a table.

import { me } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { numeral, tr } from "../platform/messages.js";
import { actions, grid, link, markTag, tag } from "../platform/widgets.js";
import { clock, count } from "../platform/words.js";
import { profileLink } from "../players/profile-link.js";
import { COLUMNS } from "./hooks.js";

/** @param {FullRow} row */
const playerCell = ({ player, mark, hints, days, pours, time_ms }) => [
	h(
		"span.who",
		profileLink(player),
		markTag(player, mark),
		player.id === me.id && tag(tr("you")),
		hints > 0 && tag(count(hints, "hint")),
	),
	// On a phone this stands in for the week's last two columns.
	days > 0 && h("small.quiet", `${count(pours, "pour")} · ${clock(time_ms)}`),
];

/** @param {Row} row */
export const isMine = (row) => row.player.id === me.id;

/** @param {string} kind */
const nobodyYet = (kind) =>
	h(
		"div.stack",
		h("p.quiet", tr("Nobody is on this leaderboard yet.")),
		actions(
			kind === "rating" ? link(tr("Race"), "/race", ".primary") : link(tr("Play today’s board"), "/", ".primary"),
		),
	);

/** A page of rows, with mine pinned on if it is on another page. @param {Leaderboard} state */
export function ranking({ board: kind, columns: figures, rows, me: mine, total, only_bots }) {
	if (!total) return only_bots ? h("p.quiet", tr("No bot is on this leaderboard yet.")) : nobodyYet(kind);
	const shown = mine && !rows.some(isMine) ? [...rows, mine].sort((a, b) => a.rank - b.rank) : rows;
	// Hints have no column, but a tag beside the name.
	const known = figures.filter((name) => name in COLUMNS).map((name) => COLUMNS[name]);
	/** @type {Column<FullRow>[]} */
	const columns = [["#", (row) => numeral(row.rank)], [tr("Player"), playerCell], ...known];
	return h(
		`div.ranks.${kind}`,
		grid(columns, /** @type {FullRow[]} */ (shown), (row) => (isMine(row) ? "mine" : "")),
	);
}
