// Registers the races feature.

import { beforeDaily } from "../daily/hooks.js";
import { onStage, playExtras } from "../games/hooks.js";
import { GAME_KINDS } from "../games/words.js";
import { leaderboardKinds } from "../leaderboards/hooks.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { followToRace, mayPlayBeforeRace, raceParts } from "./play-parts.js";

GAME_KINDS.race = tr("Race");
playExtras.push(raceParts);
onStage.push(followToRace);
beforeDaily.push(mayPlayBeforeRace);
leaderboardKinds.add(() => import("./leaderboards.js"), "ratingKinds");

addRoutes("/race", {
	"/race": lazy(() => import("./matchmaking.js"), "raceMenuView"),
	"/race/": lazy(() => import("./race.js"), "raceView"),
	"/bot/": lazy(() => import("./ladder.js"), "botView"),
	"/match": lazy(() => import("./matchmaking.js"), "matchView"),
	"/challenge/": lazy(() => import("./matchmaking.js"), "challengeView"),
});
