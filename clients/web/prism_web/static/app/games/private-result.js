// A private player's result is on the leaderboard too, which leads to its page. So it can be reported unseen.

import { Refusal } from "../platform/connection.js";
import { tr } from "../platform/messages.js";
import { render } from "../platform/router.js";
import { actions, button, link, page } from "../platform/widgets.js";
import { subjectButtons } from "../players/hooks.js";

/** @param {View} view Of one result, by its game's id. @returns {View} */
export const reportableIfPrivate = (view) => async (scope, game, query) => {
	try {
		return await view(scope, game, query);
	} catch (error) {
		if (!(error instanceof Refusal) || error.reason !== "game_private") throw error;
		const ways = [link(tr("Today’s board"), "/", ".primary"), button(tr("Try again"), render)];
		return page(tr("Can’t open this"), error.message, actions(ways, await subjectButtons.fill(scope, { game })));
	}
};
