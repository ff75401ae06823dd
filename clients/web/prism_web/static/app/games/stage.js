// A game of mine on a page of its own.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { actions, link, page } from "../platform/widgets.js";
import { onStage } from "./hooks.js";
import { openOwnGame } from "./own-game.js";
import { PlayArea } from "./play-area.js";
import { mySavedGames } from "./saved-games.js";
import { kindName } from "./words.js";

/** @param {Scope} scope @param {OwnGame} ownGame */
export function stage(scope, ownGame) {
	const playArea = new PlayArea(scope, ownGame, kindName(ownGame.state));
	for (const tell of onStage) tell(playArea);
	return h("div.stage", playArea.root, playArea.outcome);
}

/** @type {View} */
export const gameView = async (scope, game) => stage(scope, await openOwnGame(scope, game));

export function offlinePage() {
	const begun = mySavedGames().find(({ state }) => state.status !== "won");
	return page(
		tr("You are offline"),
		tr("This page needs the server, and opens by itself when the connection is back."),
		actions(begun && link(tr("Go on with your game"), `/game/${begun.state.game}`, ".primary")),
	);
}
