import { find, h, patch } from "./dom.js";
import { connect, me, on, Refusal } from "./link.js";
import { go, render, route } from "./router.js";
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

/** The race that I was last taken to; leaving its page again is up to me. */
let summoned = "";
/** The race that I have a seat in and have yet to finish. */
let seat = "";

on("race", (race) => {
	const mine = race.racers.find(({ player }) => player.id === me.id);
	if (mine && !mine.place && !mine.resigned && race.state !== "finished") seat = race.race;
	else if (seat === race.race) seat = "";
	if (mine && race.state === "countdown" && summoned !== race.race) {
		summoned = race.race;
		const address = `/race/${summoned}`;
		// Going back from a race must not join the queue again.
		if (location.pathname.toUpperCase() !== address.toUpperCase()) go(address, location.pathname === "/match");
	}
	showSeat();
});

function showSeat() {
	patch(find("#seat"), seat && h("a", { href: `/race/${seat}` }, "You have a seat in a race. Go to it"));
}

on("welcome", (welcome) => {
	seat = welcome.race ? seat : "";
	showSeat();
});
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
