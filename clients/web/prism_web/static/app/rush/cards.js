// Rush on other pages: the way to one under Play, and my best by day under You.
import { h, patch } from "../platform/dom.js";
import { numeral, tr } from "../platform/messages.js";
import { loadStyles } from "../platform/styles.js";
import { actions, button, card, link } from "../platform/widgets.js";
import { date, dotted, listOf } from "../platform/words.js";
import { bestAfter, followLatest, startRush } from "./latest.js";
import { bestLine } from "./words.js";

const DAYS_PLOTTED = 30;
// More figures would run together.
const DAYS_LABELLED = 10;

/** It does not wait for the server, since Play opens without one. @param {Scope} scope */
export async function rushCard(scope) {
	const root = h("section.card.rush-card");
	/** @param {Rush} [latest] */
	const draw = (latest) =>
		patch(
			root,
			h("h2", tr("Rush"), " ", h("small", bestLine(bestAfter(latest)))),
			h("p.quiet.small", tr("Three minutes of fresh boards. A mistake costs 5 seconds.")),
			button(latest?.state === "running" ? tr("Continue") : tr("Start"), () => startRush(), ".primary"),
		);
	draw();
	scope.on("rush", draw);
	followLatest(scope);
	await loadStyles("rush/rush");
	return root;
}

/** @param {RushDay} played */
const dayName = ({ day }) => date(day, { day: "numeric", month: "short" });

/** @param {RushDay} played */
const inWords = (played) => `${dayName(played)}: ${numeral(played.score)}`;

/** @param {Scope} _scope @param {Stats} stats */
export async function bestByDay(_scope, { rush }) {
	if (!rush?.days.length) return null;
	await loadStyles("rush/rush");
	const days = rush.days.slice(-DAYS_PLOTTED);
	const most = Math.max(...days.map(({ score }) => score));
	const highest = days.find(({ score }) => score === most);
	const column = (/** @type {RushDay} */ played) =>
		h(
			played === highest ? "div.highest" : "div",
			{ title: inWords(played) },
			(played === highest || days.length <= DAYS_LABELLED) && numeral(played.score),
			h("i", { style: `--share:${played.score / most}` }),
		);
	return card(
		tr("Best Rush by day"),
		h(
			"div.rush-days",
			h("div", { role: "img", "aria-label": listOf(days.map(inWords)) }, days.map(column)),
			h("p.quiet", h("span", dayName(days[0])), days.length > 1 && h("span", dayName(days[days.length - 1]))),
		),
		h("p.quiet.small", dotted(bestLine(rush.best), tr("{n, plural, one {# Rush} other {# Rushes}}", { n: rush.runs }))),
		actions(link(tr("Play a Rush"), "/rush")),
	);
}
