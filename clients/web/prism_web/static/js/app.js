import { connect, me, on, Refusal } from "./connection.js";
import { find, h, patch } from "./dom.js";
import "./offline.js";
import { render, route } from "./router.js";
import { groupView, leaderboardView } from "./views/leaderboard.js";
import { challengeView, matchView, raceMenuView } from "./views/matchmaking.js";
import { practiceView } from "./views/practice.js";
import { raceView } from "./views/race.js";
import { reviewView } from "./views/review.js";
import { applyTheme, settingsView } from "./views/settings.js";
import { statsView } from "./views/stats.js";
import { gameView, todayView } from "./views/today.js";
import { liveView, tvView, watchView } from "./views/watch.js";
import { toast } from "./widgets.js";

/** @type {View} */
const helpView = () => /** @type {HTMLTemplateElement} */ (find("#help")).content.cloneNode(true);

on("trouble", (why) => patch(find("#trouble"), why && h("p", why)));
on("account", ({ player }) => Object.assign(me, player));
on("identity", ({ name }) => {
	toast(`You are now playing as ${name}.`);
	render();
});
addEventListener("unhandledrejection", (event) => {
	if (!(event.reason instanceof Refusal)) return;
	event.preventDefault();
	toast(event.reason.message);
});

applyTheme();
connect();
route({
	"/": [todayView, "/"],
	"/game/": [gameView, ""],
	"/practice": [practiceView, "/practice"],
	"/race": [raceMenuView, "/race"],
	"/race/": [raceView, "/race"],
	"/match": [matchView, "/race"],
	"/challenge/": [challengeView, "/race"],
	"/watch": [liveView, "/watch"],
	"/watch/": [watchView, "/watch"],
	"/tv": [tvView, "/watch"],
	"/player/": [tvView, "/watch"],
	"/review/": [reviewView, ""],
	"/leaderboard": [leaderboardView, "/leaderboard"],
	"/group/": [groupView, "/leaderboard"],
	"/stats": [statsView, "/stats"],
	"/settings": [settingsView, "/stats"],
	"/help": [helpView, "/help"],
});
