import { serverNow } from "../connection.js";
import { fill, h } from "../dom.js";
import { tr } from "../messages.js";
import { announce } from "../widgets.js";
import { sound } from "./sound.js";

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
