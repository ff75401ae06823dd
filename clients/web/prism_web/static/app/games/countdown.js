import { serverNow } from "../platform/connection.js";
import { fill, h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { sound } from "../platform/sound.js";
import { announce } from "../platform/widgets.js";

/** 3, 2, 1, Go. @param {Scope} scope @param {() => number | null} moment It moves if the server stalls or its clock is set. */
export function countdownTo(scope, moment) {
	const number = h("div.countdown");
	scope.every(50, () => {
		const left = `${Math.max(0, Math.ceil(((moment() ?? 0) - serverNow()) / 1000)) || tr("countdown|Go")}`;
		if (left === number.textContent) return;
		fill(number, h("b", left));
		announce(left);
		sound("tick");
	});
	return number;
}
