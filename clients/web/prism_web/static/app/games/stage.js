// A game of mine on a page of its own.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { redirect } from "../platform/router.js";
import { actions, link, page } from "../platform/widgets.js";
import { offlineButtons, onStage } from "./hooks.js";
import { MODES } from "./modes.js";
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
export async function gameView(scope, game) {
	const ownGame = await openOwnGame(scope, game);
	const address = MODES[ownGame.state.kind]?.page(ownGame.state);
	return address ? redirect(address) : stage(scope, ownGame);
}

export function offlinePage() {
	const begun = mySavedGames().find(({ state }) => state.status !== "won" && !MODES[state.kind]?.worksOffline);
	return page(
		tr("You are offline"),
		tr("This page needs the server, and opens by itself when the connection is back."),
		actions(
			begun && link(tr("Go on with your game"), `/game/${begun.state.game}`, ".primary"),
			offlineButtons.map((buttons) => buttons()),
		),
	);
}
