// The race that I have a seat in, wherever on the page I am.

import { me, on } from "./connection.js";
import { find, h, patch } from "./dom.js";
import { go } from "./router.js";

/** The race that I have yet to finish. @type {Race | undefined} */
export let seatedIn;
/** The race that I was last taken to; leaving its page again is up to me. */
let lastOpened = "";

/** @param {Race} race */
export const mySeat = (race) => race.racers.find(({ player }) => player.id === me.id);

/** Whether I have a seat and something left to race for. @param {Race} race */
export function isRacing(race) {
	const seat = mySeat(race);
	return !!seat && !seat.place && !seat.resigned && race.state !== "finished";
}

/** @param {Race} race */
const isShown = ({ race }) => location.pathname.toUpperCase() === `/RACE/${race.toUpperCase()}`;

function showWayBack() {
	const away = seatedIn && !isShown(seatedIn) && seatedIn.race;
	patch(find("#seat"), away && h("a", { href: `/race/${away}` }, "You have a seat in a race. Go to it"));
}

on("race", (race) => {
	if (isRacing(race)) seatedIn = race;
	else if (seatedIn?.race === race.race) seatedIn = undefined;
	const queued = location.pathname === "/match";
	if (
		isRacing(race) &&
		lastOpened !== race.race &&
		(race.state === "countdown" || (queued && race.state === "running"))
	) {
		lastOpened = race.race;
		// Going back from a race must not join the queue again.
		if (!isShown(race)) go(`/race/${lastOpened}`, queued);
	}
	showWayBack();
});
// If I still have a seat, its race is pushed next.
on("welcome", () => {
	seatedIn = undefined;
	showWayBack();
});
addEventListener("render", showWayBack);
