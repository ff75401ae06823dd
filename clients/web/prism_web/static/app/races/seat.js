// The race that I have a seat in, wherever on the page I am.

import { callBack } from "../platform/calling-back.js";
import { me, on } from "../platform/connection.js";
import { tr } from "../platform/messages.js";
import { newsSource } from "../platform/news.js";
import { go } from "../platform/router.js";
import { pagePath } from "../platform/site.js";
import { toast } from "../platform/widgets.js";

export const LEFT_OUT = tr("The host started without you, since you were away or not ready.");
export const FREED = tr("You lost your seat: you were away for a minute, or the host freed it.");

const setSeatNews = newsSource(10);

/** The race that I have yet to finish. @type {Race | undefined} */
export let seatedIn;
/** The last race that had the page. @type {Race | undefined} */
export let shownRace;
/** The start that I was last taken to; leaving its page again is up to me. */
let lastOpened = "";

/** @param {Race} race @param {string | null} id */
export const racerOf = (race, id) => race.racers.find(({ player }) => player.id === id);

/** @param {Race} race */
export const mySeat = (race) => racerOf(race, me.id);

/** @param {Race} [rematch] */
export const hasDeclined = (rematch) => !!rematch?.declined?.some(({ id }) => id === me.id);

/** Whether I have a seat and something left to race for. @param {Race} race */
export function isRacing(race) {
	const seat = mySeat(race);
	return !!seat && !seat.place && !seat.resigned && race.state !== "finished";
}

/** @param {Race} race */
const isShown = ({ race }) => pagePath() === `/race/${race}`;

function showWayBack() {
	const race = seatedIn && !isShown(seatedIn) ? seatedIn : undefined;
	setSeatNews(race && [tr("You have a seat in a race. Go to it"), `/race/${race.race}`]);
}

/** @param {Race} race */
function openAtStart(race) {
	const queued = pagePath() === "/match";
	if (race.state === "lobby") lastOpened = "";
	else if (lastOpened !== race.race && (race.state === "countdown" || queued)) {
		lastOpened = race.race;
		// Going back from a race must not join the queue again.
		if (!isShown(race)) go(`/race/${lastOpened}`, queued);
	}
}

/** Whether all that a lobby lacks is my coming back. @param {Race} race */
function waitsForMe(race) {
	const others = race.racers.filter(({ player }) => player.id !== me.id);
	// Bots in a host's lobby are always ready, and in no hurry.
	const isAwaited = others.some(({ kind }) => kind === "person" || !race.host);
	return mySeat(race)?.away && isAwaited && others.every(({ ready }) => ready);
}

/** @param {Race} [race] */
function raceCall(race) {
	if (race?.state === "lobby") return waitsForMe(race) ? tr("Your race is waiting for you") : "";
	return race ? tr("Your race is on") : "";
}

on("race", (race) => {
	if (isShown(race)) shownRace = race;
	if (isRacing(race)) {
		seatedIn = race;
		openAtStart(race);
	} else if (seatedIn?.race === race.race) {
		seatedIn = undefined;
		if (race.left_out?.includes(me.id) && !isShown(race)) toast(LEFT_OUT);
		if (race.freed?.includes(me.id) && !isShown(race)) toast(FREED);
	}
	showWayBack();
	callBack("race", raceCall(seatedIn));
});
// If I still have a seat, its race is pushed next.
on("welcome", ({ race }) => {
	seatedIn = undefined;
	if (!race) callBack("race", "");
	showWayBack();
});
addEventListener("render", showWayBack);
