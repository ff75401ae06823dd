// A game of mine that was dealt in an event, opened away from the event's page.
import { go } from "../platform/router.js";

/** While its round runs it is played there, or here with no hints if I am out. @param {PlayArea} playArea */
export function followRoundOf(playArea) {
	const { scope, ownGame } = playArea;
	let watched = "";
	function watchEvent() {
		const { event, status } = ownGame.state;
		if (!event || event === watched || status === "won") return;
		watched = event;
		// The game outlives its event.
		scope.keep("watch", { event }, () => {}).catch(() => {});
	}
	scope.on("event", ({ event, state, round, me: row, left }) => {
		if (event !== watched) return;
		const isRunning = state === "running" && round === ownGame.state.round;
		if (isRunning && row && !left) return go(`/e/${event}`, true);
		playArea.racing = isRunning ? "event" : "";
		playArea.draw();
	});
	scope.on("game", watchEvent);
	watchEvent();
}
