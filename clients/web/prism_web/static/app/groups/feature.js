// Registers the groups feature.

import { narrowings } from "../leaderboards/hooks.js";
import { addRoutes, lazy } from "../platform/router.js";

narrowings.add(() => import("./narrowing.js"), "amongGroup");

addRoutes("/leaderboard", { "/group/": lazy(() => import("./league.js"), "groupView") });
