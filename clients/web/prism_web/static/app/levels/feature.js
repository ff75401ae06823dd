// Registers the levels feature.
import { GAME_PAGES, offlineButtons, playExtras, practiceLead } from "../games/hooks.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { link } from "../platform/widgets.js";
import { lossWarnings } from "../players/hooks.js";
import { nextLevelLink } from "./links.js";
import { anybodyHasUnsentWins, levelProgress, nextLevel } from "./progress.js";

GAME_PAGES.level = ({ level }) => `/level/${level}`;
playExtras.push(({ scope }) => {
	let hasAsked = false;
	return {
		onState({ stars, day }) {
			if (stars && day && !hasAsked) scope.follow("levels", {}, () => {});
			hasAsked ||= !!stars;
		},
		secondButton: ({ day }) => day && nextLevelLink(),
	};
});
offlineButtons.push(() => [
	nextLevelLink(".primary"),
	nextLevel(levelProgress()) > 0 && link(tr("All levels"), "/levels"),
]);
practiceLead.add(() => import("./chapters.js"), "continueCard");
lossWarnings.push(() => anybodyHasUnsentWins() && tr("Levels that you sorted offline are not saved until you do."));

addRoutes("/practice", {
	"/levels": lazy(() => import("./chapters.js"), "chaptersView"),
	"/level/": lazy(() => import("./level.js"), "levelView"),
});
