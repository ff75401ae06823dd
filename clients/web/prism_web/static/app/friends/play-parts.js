// What friends add to a game of mine. Most games have nothing to do with them, so the parts are fetched when needed.
import { loadUnasked } from "./inbox.js";

/** @param {PlayArea} playArea @returns {PlayParts} */
export function friendParts(playArea) {
	let hasAsked = false;
	return {
		async onState({ kind, run, share, day }) {
			const isDuel = kind === "duel";
			if (isDuel) playArea.barsHints = !run;
			if (hasAsked || !(isDuel || share)) return;
			hasAsked = true;
			if (isDuel) return (await loadUnasked(() => import("./duel.js")))?.addDuelParts(playArea);
			const ranks = await playArea.scope.ask("leaderboard", { day, friends: true, limit: 5 }).catch(() => {});
			if (ranks && ranks.members !== 1) (await loadUnasked(() => import("./day.js")))?.addDayParts(playArea, ranks);
		},
	};
}
