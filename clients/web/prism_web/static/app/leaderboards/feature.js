// Registers the leaderboards feature.

import { addRoutes, lazy } from "../platform/router.js";

addRoutes("/leaderboard", { "/leaderboard": lazy(() => import("./leaderboard.js"), "leaderboardView") });
