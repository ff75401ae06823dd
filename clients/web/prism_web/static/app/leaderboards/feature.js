// Registers the leaderboards feature, with the columns that any game has.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { clock } from "../platform/words.js";
import { COLUMNS } from "./hooks.js";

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

COLUMNS.moves = [tr("Moves"), reviewLink];
COLUMNS.pours = [tr("Pours"), (row) => row.pours];
COLUMNS.time_ms = [tr("Time"), (row) => clock(row.time_ms)];

addRoutes("/leaderboard", { "/leaderboard": lazy(() => import("./leaderboard.js"), "leaderboardView") });
