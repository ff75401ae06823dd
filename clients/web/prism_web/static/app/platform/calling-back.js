// A hidden tab says in its title, and with a chime, that something wants its player.

import { setAlert } from "./router.js";
import { sound } from "./sound.js";

/** By their callers. @type {Record<string, string>} */
const calls = {};

function showCall() {
	const call = Object.values(calls).find(Boolean);
	setAlert(document.hidden && call ? `▶ ${call}` : "");
}

/** @param {string} caller @param {string} call It stands until it is "". */
export function callBack(caller, call) {
	if (call === calls[caller]) return;
	calls[caller] = call;
	if (call && document.hidden) sound("start");
	showCall();
}

document.addEventListener("visibilitychange", showCall);
