// Registers the moderation feature, and tells me when a result of mine is held.

import { onCover } from "../daily/hooks.js";
import { onStage, playExtras } from "../games/hooks.js";
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { newsSource } from "../platform/news.js";
import { addRoutes, lazy } from "../platform/router.js";
import { saved } from "../platform/store.js";
import { subjectButtons } from "../players/hooks.js";

const setHoldNews = newsSource(50);

const heldNote = () =>
	h(
		"p.warn.small",
		rich("This result is held, so it comes after the others. <a>See why, or ask for a look</a>", {
			a: { href: "/held" },
		}),
	);

/** Until I have read why. A game that is on the screen says so itself. @param {Scope} scope @param {string} [shownGame] */
function followHoldNews(scope, shownGame) {
	scope.on("today", ({ held, game, finished }) => {
		const isNews = held && held !== saved.get("held-seen") && (shownGame ? finished && held !== shownGame : !game);
		setHoldNews(isNews ? [tr("A result of yours is held. See why"), "/held"] : undefined);
	});
	scope.cleanups.push(setHoldNews);
}

onCover.push(followHoldNews);
onStage.push(({ scope, ownGame }) => ownGame.state.day && followHoldNews(scope, ownGame.id));
playExtras.push(() => ({ figures: ({ mark, run, unranked }) => mark === "held" && !run && !unranked && heldNote() }));
subjectButtons.add(() => import("./report.js"), "reportButtons");

addRoutes("/stats", {
	"/held": lazy(() => import("./held.js"), "heldView"),
	"/moderate": lazy(() => import("./desk.js"), "queueView"),
	"/moderate/": lazy(() => import("./desk.js"), "moderateView"),
});
