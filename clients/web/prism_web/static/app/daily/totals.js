// A player's totals, on their own page and on their profile.

import { tr } from "../platform/messages.js";
import { tiles } from "../platform/widgets.js";

/** @param {Totals} totals @param {LevelTotals} [levels] @param {number} [bestRush] */
export const totalTiles = (
	{ streak, best_streak, solved, on_par, rating, rated_races, provisional },
	levels,
	bestRush,
) =>
	tiles({
		[tr("Level")]: !!levels && (levels.next ?? levels.sorted),
		[tr("Stars")]: !!levels && levels.stars,
		[tr("Best Rush")]: bestRush || false,
		[tr("Streak")]: streak,
		[tr("Best streak")]: best_streak,
		[tr("Dailies")]: solved,
		[tr("Dailies on par")]: on_par,
		[tr("Rating")]: rating === null ? "–" : `${rating}${provisional ? "?" : ""}`,
		[tr("Rated races")]: rated_races,
	});
