// Three, two, one.

import { PALETTE } from "../../games/palette.js";
import { serverNow } from "../../platform/connection.js";
import { h } from "../../platform/dom.js";
import { tr } from "../../platform/messages.js";
import { sound } from "../../platform/sound.js";
import { announce } from "../../platform/widgets.js";
import { pop, setText } from "./parts.js";

/** A starting light, by the seconds left. */
const LIGHTS = "DCFA";

/** @param {Scope} _scope @param {Wall} wall @returns {Scene} */
export function countdownScene(_scope, wall) {
	const { round, rounds } = wall.event;
	const isFinal = round > 1 && round === rounds.length;
	const title = isFinal ? tr("Final round") : tr("Round {round}", { round });
	const light = h("b.wall-light");
	announce(isFinal ? tr("The final round is about to start.") : tr("Round {round} is about to start.", { round }));
	return {
		root: h("div.wall-notice", h("h2", title), light, h("p", tr("Sort it fast, in few moves"))),
		tick() {
			const left = Math.ceil(((wall.event.starts_at ?? 0) - serverNow()) / 1000);
			const seconds = Math.max(0, Math.min(left, LIGHTS.length - 1));
			if (!setText(light, seconds ? `${seconds}` : tr("countdown|Go"))) return;
			light.style.setProperty("--paint", PALETTE[LIGHTS[seconds]][1]);
			pop(light);
			if (seconds) sound("tick");
		},
	};
}
