// What the standings' buttons do.

import { me } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { sentences } from "../platform/words.js";
import { resultParts } from "./hooks.js";
import { isRacing, mySeat } from "./seat.js";
import { mayLeaveLobby } from "./warnings.js";

/** @param {Scope} scope @param {Scope} racing Open while I race. @param {Race} first */
export function raceControls(scope, racing, first) {
	let race = first;
	let watchedRematch = "";
	let hasAskedForParts = false;
	/** @type {RaceControls} */
	const controls = {
		async resign() {
			const cost = sentences(race.rated && tr("It counts as a loss."), tr("You can still finish the board alone."));
			if (await confirmed(racing, tr("Resign this race?"), cost, tr("Resign")))
				await scope.askNow("race_resign", { race: race.race });
		},
		async rematch() {
			if (await mayLeaveLobby(scope)) go(`/race/${(await scope.askNow("race_rematch", { race: race.race })).race}`);
		},
		decline: (rematch) => scope.askNow("race_decline", { race: rematch }),
		parts: [],
	};
	async function addParts() {
		hasAskedForParts = true;
		controls.parts = await resultParts.fillIfOnline(scope, race);
	}
	/** @param {Race} state */
	function hear(state) {
		if (state.race === race.rematch) controls.offered = state;
		if (state.race !== race.race) return;
		race = state;
		const hasRivals = race.racers.some(({ player, kind }) => player.id !== me.id && kind !== "bot");
		if (mySeat(race) && !isRacing(race) && hasRivals && !hasAskedForParts) addParts();
		// Its state says whether it is still to be accepted.
		if (race.rematch && race.rematch !== watchedRematch && mySeat(race)) scope.keep("watch", { race: race.rematch });
		watchedRematch = race.rematch ?? "";
	}
	scope.on("race", hear);
	hear(first);
	return controls;
}
