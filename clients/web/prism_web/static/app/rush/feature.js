// Registers the Rush feature.

import { leadingTiles, resultOffers, statsCards } from "../daily/hooks.js";
import { helpParts, practiceLead, spectatorExtras } from "../games/hooks.js";
import { MODES } from "../games/modes.js";
import { GAME_KINDS } from "../games/words.js";
import { countedTimeReasons, leaderboardKinds } from "../leaderboards/hooks.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { friendFacts } from "../players/hooks.js";
import { rushOffer, whyCountedAsMore } from "./counted-time.js";
import { rushMode } from "./mode.js";

GAME_KINDS.rush = tr("Rush");
MODES.rush = rushMode;
resultOffers.push(rushOffer);
countedTimeReasons.push(whyCountedAsMore);
leadingTiles.push(({ rush, best_rush }) => ({ [tr("Best Rush")]: rush?.best || best_rush || false }));
friendFacts.push(({ best_rush: score }) => !!score && tr("Best Rush {score}", { score }));
helpParts.add(() => import("./help.js"), "rushHelp");
spectatorExtras.add(() => import("./watch.js"), "addScoreboard");
practiceLead.add(() => import("./cards.js"), "rushCard");
statsCards.add(() => import("./cards.js"), "bestByDay");
leaderboardKinds.add(() => import("./leaderboards.js"), "rushKinds");

addRoutes("/practice", {
	"/rush": lazy(() => import("./start.js"), "startView"),
	"/rush/": lazy(() => import("./rush.js"), "rushView"),
});
