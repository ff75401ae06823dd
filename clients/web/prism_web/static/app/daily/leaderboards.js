// The leaderboards that dailies are ranked on.

import { overPar } from "../games/words.js";
import { tr } from "../platform/messages.js";

/** @returns {Record<string, KindOfLeaderboard>} */
export const dailyKinds = () => ({
	day: { label: tr("Day"), order: tr("No hints first, then fewest moves, fewest pours and least time."), days: 1 },
	week: {
		label: tr("Week"),
		order: tr("Most days first, then no hints, and fewest moves over par."),
		days: 7,
		columns: { days: [tr("Days"), (row) => row.days], over_par: [tr("Over par"), (row) => overPar(row.over_par)] },
	},
	streak: {
		label: tr("Streak"),
		order: tr("Dailies sorted in a row, by those whose streak is alive now."),
		columns: { streak: [tr("Days"), (row) => row.streak] },
	},
});
