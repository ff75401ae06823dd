// Rush's two leaderboards, which share a tab.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";

/** @type {KindOfLeaderboard} */
const TAB = {
	label: tr("Rush"),
	order: tr("Each player’s best score. A tie goes to fewer mistakes."),
	columns: {
		score: [tr("Score"), ({ game, score }) => h("a.review-link", { href: `/rush/${game}` }, score)],
		mistakes: [tr("Mistakes"), (row) => row.mistakes],
	},
	wayOn: [tr("Play a Rush"), "/rush"],
};

/** @returns {Record<string, KindOfLeaderboard>} */
export const rushKinds = () => ({
	rush: { ...TAB, period: tr("Day"), days: 1 },
	rush_best: { ...TAB, period: tr("All time") },
});
