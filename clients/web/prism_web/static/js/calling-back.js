// A hidden tab says in its title, and with a chime, that a race or a round wants its player.
import { chime } from "./game/sound.js";
import { setAlert } from "./router.js";

const calls = { race: "", round: "" };

function showCall() {
	const call = calls.race || calls.round;
	setAlert(document.hidden && call ? `▶ ${call}` : "");
}

/** @param {keyof typeof calls} caller @param {string} call It stands until it is "". */
export function callBack(caller, call) {
	if (call === calls[caller]) return;
	calls[caller] = call;
	if (call && document.hidden) chime();
	showCall();
}

document.addEventListener("visibilitychange", showCall);
