// Registers the coach feature.
import { onCover, statsCards } from "../daily/hooks.js";
import { practiceCards, signsOfPlay } from "../games/hooks.js";
import { mySavedGames } from "../games/saved-games.js";
import { tr } from "../platform/messages.js";
import { newsSource } from "../platform/news.js";
import { addRoutes, lazy } from "../platform/router.js";
import { saved } from "../platform/store.js";

const setGuideNews = newsSource(60);

onCover.push((scope) => {
	scope.on("today", ({ game, streak }) => {
		const isNew =
			!game && !streak && !mySavedGames().length && !signsOfPlay.some((sign) => sign()) && !saved.get("guided");
		setGuideNews(isNew ? [tr("New here? Learn it in under a minute"), "/learn"] : undefined);
	});
	scope.cleanups.push(setGuideNews);
});
practiceCards.add(() => import("./habits.js"), "drillsCard");
statsCards.add(() => import("./progress.js"), "myProgress");

addRoutes("/practice", { "/drills": lazy(() => import("./drills.js"), "drillsView") });
addRoutes("/help", { "/learn": lazy(() => import("./guide.js"), "guideView") });
