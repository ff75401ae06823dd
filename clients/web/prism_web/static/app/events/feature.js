// Registers the events feature.

import { beforeDaily, onCover } from "../daily/hooks.js";
import { onStage } from "../games/hooks.js";
import { GAME_KINDS } from "../games/words.js";
import { leagueCards } from "../groups/hooks.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { followEventNews, followEventNewsOnceSorted, mayPlayBeforeEvent } from "./news.js";
import { followRoundOf } from "./own-round.js";

GAME_KINDS.event = tr("Event");
onStage.push(followRoundOf, followEventNewsOnceSorted);
onCover.push(followEventNews);
beforeDaily.push(mayPlayBeforeEvent);
leagueCards.add(() => import("./list.js"), "leagueEvents");

addRoutes("/race", {
	"/e": lazy(() => import("./list.js"), "eventsView"),
	"/e/": lazy(() => import("./player.js"), "eventView"),
	"/e/*/host": lazy(() => import("./host.js"), "hostView"),
	"/host": lazy(() => import("./create.js"), "newEventView"),
});
addRoutes("", { "/e/*/screen": lazy(() => import("./screen/screen.js"), "eventScreenView") });
