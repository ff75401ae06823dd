// Registers the games feature: playing, practice, reviews and a player's own boards.

import { on } from "../platform/connection.js";
import { elementAt, h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { sentences } from "../platform/words.js";
import { lossWarnings } from "../players/hooks.js";
import { hasUnsentWin } from "./own-game.js";
import { gamesWithUnsentActions } from "./saved-games.js";
import { gameView } from "./stage.js";

on("trouble", (why) =>
	patch(elementAt("#trouble"), why && h("p", sentences(why, hasUnsentWin() && tr("Your win is not saved yet.")))),
);
lossWarnings.push(
	() =>
		gamesWithUnsentActions().size > 0 &&
		tr("Your last pours are not saved until you do. A daily counts only until the end of the next day."),
);

addRoutes("", { "/game/": gameView, "/review/": lazy(() => import("./review.js"), "reviewView") });
addRoutes("/practice", {
	"/practice": lazy(() => import("./practice.js"), "practiceView"),
	"/board": lazy(() => import("./own-board/editor.js"), "editorView"),
	"/solution": lazy(() => import("./own-board/solution.js"), "solutionView"),
});
addRoutes("/help", { "/help": lazy(() => import("./help.js"), "helpView") });
