import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { sound } from "../platform/sound.js";

const MOST = 3;

/** @param {number} earned */
export const starsName = (earned) => tr("{n} of 3 stars", { n: earned });

/** With `landing`, they come one by one, each with a higher note. @param {number} earned */
export const stars = (earned, landing = false) =>
	h(
		landing ? "span.stars.landing" : "span.stars",
		{ role: "img", "aria-label": starsName(earned) },
		Array.from({ length: MOST }, (_, star) =>
			h(
				"i",
				star < earned && { class: "earned", style: `--star:${star}` },
				landing && { onanimationend: () => sound("star", [0, 5, 9][star]) },
			),
		),
	);
