// Registers the levels feature.
import { leadingTiles } from "../daily/hooks.js";
import { firstSteps, helpParts, offlineButtons, playExtras, practiceLead, signsOfPlay } from "../games/hooks.js";
import { MODES } from "../games/modes.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { link } from "../platform/widgets.js";
import { friendFacts, lossWarnings } from "../players/hooks.js";
import { levelName, nextLevelLink } from "./links.js";
import { anybodyHasUnsentWins, levelProgress, nextLevel } from "./progress.js";

MODES.level = {
	has: ({ level }) => !!level,
	boardName: ({ level }) => levelName(level),
	page: ({ level }) => `/level/${level}`,
	pageToPlayAgain: ({ level }) => `/level/${level}?again`,
	reviewLink: () => link(tr("All levels"), "/levels", ".primary"),
	isUntimed: true,
	isCoached: true,
	resetForgives: true,
	worksOffline: true,
};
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
signsOfPlay.push(() => !!levelProgress().last);
firstSteps.push(nextLevelLink);
leadingTiles.push(
	({ levels }) => levels && { [tr("Level")]: levels.next ?? levels.sorted, [tr("Stars")]: levels.stars },
);
friendFacts.push(({ level }) => !!level && levelName(level));
helpParts.add(() => import("./help.js"), "levelsHelp");
practiceLead.add(() => import("./chapters.js"), "continueCard");
lossWarnings.push(() => anybodyHasUnsentWins() && tr("Levels that you sorted offline are not saved until you do."));

addRoutes("/practice", {
	"/levels": lazy(() => import("./chapters.js"), "chaptersView"),
	"/level/": lazy(() => import("./level.js"), "levelView"),
});
