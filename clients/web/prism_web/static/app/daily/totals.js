// A player's totals, on their own page and on their profile.

import { tr } from "../platform/messages.js";
import { tiles } from "../platform/widgets.js";
import { leadingTiles } from "./hooks.js";

/** @param {Totals} totals @param {Partial<Stats & Profile>} reply */
export const totalTiles = ({ streak, best_streak, solved, on_par, rating, rated_races, provisional }, reply) =>
	tiles({
		...Object.assign({}, ...leadingTiles.map((tilesOf) => tilesOf(reply))),
		[tr("Streak")]: streak,
		[tr("Best streak")]: best_streak,
		[tr("Dailies")]: solved,
		[tr("Dailies on par")]: on_par,
		[tr("Rating")]: rating === null ? "–" : `${rating}${provisional ? "?" : ""}`,
		[tr("Rated races")]: rated_races,
	});
