// Registers the Rush feature.
import { statsCards } from "../daily/hooks.js";
import { GAME_PAGES, practiceLead } from "../games/hooks.js";
import { GAME_KINDS } from "../games/words.js";
import { leaderboardKinds } from "../leaderboards/hooks.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";

GAME_KINDS.rush = tr("Rush");
GAME_PAGES.rush = ({ rush }) => `/rush/${rush?.rush}`;
practiceLead.add(() => import("./cards.js"), "rushCard");
statsCards.add(() => import("./cards.js"), "bestByDay");
leaderboardKinds.add(() => import("./leaderboards.js"), "rushKinds");

addRoutes("/practice", {
	"/rush": lazy(() => import("./start.js"), "startView"),
	"/rush/": lazy(() => import("./rush.js"), "rushView"),
});
