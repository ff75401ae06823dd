import { ban, connect, me, on, Refusal } from "./connection.js";
import { notice } from "./dialogs.js";
import { find, h, patch } from "./dom.js";
import "./double-taps.js";
import { hasUnsentWin } from "./game/own-game.js";
import { gamesWithUnsentActions } from "./game/saved-games.js";
import "./offline.js";
import { drawMenu } from "./menu.js";
import { rich, tr } from "./messages.js";
import { lazy, render, route } from "./router.js";
import { pagePath } from "./site.js";
import { applyTheme } from "./theme.js";
import { gameView, offlinePage, todayView } from "./views/today.js";
import { toast } from "./widgets.js";
import { sentences } from "./words.js";

const UNSENT = tr("Your last pours are not saved until you do. A daily counts only until the end of the next day.");
/** @type {Record<Exclude<Loss, "">, [title: string, text: string]>} */
const LOSSES = {
	deleted: [
		tr("Your player is deleted"),
		tr("Its name, games, streak and rating are erased. You are now a new guest."),
	],
	"signed out": [tr("This device is signed out"), ""],
	unknown: [tr("The server no longer knows your player"), tr("It may have been signed out or deleted.")],
};

/** @param {Exclude<Loss, "">} loss */
function tellOfLoss(loss) {
	const [title, text] = LOSSES[loss];
	const a = { href: "/signin", onclick: () => dialog.close() };
	const wayBack = rich("You are now a new guest. To be your old player again, <a>sign in</a>.", { a });
	const unsent = gamesWithUnsentActions().size > 0 && [" ", UNSENT];
	const dialog = notice(title, [text, loss !== "deleted" && [" ", wayBack, unsent]]);
}

on("trouble", (why) =>
	patch(find("#trouble"), why && h("p", sentences(why, hasUnsentWin() && tr("Your win is not saved yet.")))),
);
on("account", ({ player }) => Object.assign(me, player));
on("identity", (loss) => {
	if (loss) tellOfLoss(loss);
	else toast(tr("You are now playing as {name}.", { name: me.name }));
	render();
});
on("ban", render);
addEventListener("unhandledrejection", (event) => {
	if (!(event.reason instanceof Refusal)) return;
	event.preventDefault();
	toast(event.reason.message);
});

const bannedView = lazy(() => import("./views/access/banned.js"), "bannedView");
const matchmaking = () => import("./views/matchmaking.js");
const moderating = () => import("./views/moderation/desk.js");
const watching = () => import("./views/watch.js");

applyTheme();
drawMenu();
connect();
route(
	{
		"/": [todayView, "/"],
		"/game/": [gameView, ""],
		"/day/": [lazy(() => import("./views/calendar.js"), "dayView"), ""],
		"/practice": [lazy(() => import("./views/practice.js"), "practiceView"), "/practice"],
		"/learn": [lazy(() => import("./views/coach/guide.js"), "guideView"), "/help"],
		"/drills": [lazy(() => import("./views/coach/drills.js"), "drillsView"), "/practice"],
		"/board": [lazy(() => import("./views/own-board/editor.js"), "editorView"), "/practice"],
		"/solution": [lazy(() => import("./views/own-board/solution.js"), "solutionView"), "/practice"],
		"/race": [lazy(matchmaking, "raceMenuView"), "/race"],
		"/race/": [lazy(() => import("./views/race.js"), "raceView"), "/race"],
		"/match": [lazy(matchmaking, "matchView"), "/race"],
		"/challenge/": [lazy(matchmaking, "challengeView"), "/race"],
		"/e": [lazy(() => import("./views/events/list.js"), "eventsView"), "/race"],
		"/e/": [lazy(() => import("./views/events/player.js"), "eventView"), "/race"],
		"/e/*/host": [lazy(() => import("./views/events/host.js"), "hostView"), "/race"],
		"/host": [lazy(() => import("./views/events/create.js"), "newEventView"), "/race"],
		"/watch": [lazy(watching, "liveView"), "/watch"],
		"/watch/": [lazy(watching, "watchView"), "/watch"],
		"/tv": [lazy(watching, "tvView"), "/watch"],
		"/player/": [lazy(() => import("./views/profile.js"), "profileView"), "/watch"],
		"/review/": [lazy(() => import("./views/review.js"), "reviewView"), ""],
		"/leaderboard": [lazy(() => import("./views/leaderboard.js"), "leaderboardView"), "/leaderboard"],
		"/group/": [lazy(() => import("./views/league/league.js"), "groupView"), "/leaderboard"],
		"/stats": [lazy(() => import("./views/stats.js"), "statsView"), "/stats"],
		"/settings": [lazy(() => import("./views/settings.js"), "settingsView"), "/stats"],
		"/signin": [lazy(() => import("./views/access/sign-in.js"), "signInView"), "/stats"],
		"/keep": [lazy(() => import("./views/access/keep.js"), "keepView"), "/stats"],
		"/held": [lazy(() => import("./views/held.js"), "heldView"), "/stats"],
		"/moderate": [lazy(moderating, "queueView"), "/stats"],
		"/moderate/": [lazy(moderating, "moderateView"), "/stats"],
		"/e/*/screen": [lazy(() => import("./views/event-screen.js"), "eventScreenView"), ""],
		"/help": [lazy(() => import("./views/help.js"), "helpView"), "/help"],
		"/privacy": [lazy(() => import("./views/privacy.js"), "privacyView"), "/help"],
	},
	offlinePage,
	() => (ban && pagePath() !== "/privacy" ? bannedView : undefined),
);
