// Registers the daily feature.

import { onStage, playExtras, practiceAside, savedWinNotes } from "../games/hooks.js";
import { GAME_KINDS } from "../games/words.js";
import { leaderboardKinds } from "../leaderboards/hooks.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { followDayNews } from "./news.js";
import { dailyParts } from "./play-parts.js";
import { whyUnranked } from "./standing.js";
import { todayView } from "./today.js";

GAME_KINDS.daily = tr("Daily");
playExtras.push(dailyParts);
savedWinNotes.push((game) => whyUnranked(game, true));
onStage.push(followDayNews);
practiceAside.add(() => import("./calendar.js"), "pastDailiesCard");
leaderboardKinds.add(() => import("./leaderboards.js"), "dailyKinds");

addRoutes("/", { "/": todayView });
addRoutes("", { "/day/": lazy(() => import("./calendar.js"), "dayView") });
addRoutes("/stats", { "/stats": lazy(() => import("./stats.js"), "statsView") });
