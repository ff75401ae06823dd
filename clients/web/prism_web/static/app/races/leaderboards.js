// The leaderboard of ratings.

import { tr } from "../platform/messages.js";

/** @returns {Record<string, KindOfLeaderboard>} */
export const ratingKinds = () => ({
	rating: {
		label: tr("Rating"),
		order: tr(
			"From quick matches and races against bots. Ratings with a question mark rest on only a few, and come after the others.",
		),
		columns: { rating: [tr("Rating"), (row) => `${row.rating}${row.provisional ? "?" : ""}`] },
		wayOn: [tr("Race"), "/race"],
	},
});
