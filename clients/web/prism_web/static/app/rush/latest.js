// My latest Rush, and what one view asks of the next. That is in no address, so a link or a reload starts nothing.
import { me, on, requireOnline, serverNow } from "../platform/connection.js";
import { tr } from "../platform/messages.js";
import { newsSource } from "../platform/news.js";
import { go } from "../platform/router.js";
import { pagePath } from "../platform/site.js";

const setRushNews = newsSource(20);
let newsTimer = 0;
/** @type {Rush | undefined} */
let running;

/** The clock runs on for one who leaves its page. */
function showWayBack() {
	const ms = running?.player.id === me.id && pagePath() !== "/rush" ? running.ends_at - serverNow() : 0;
	setRushNews(ms > 0 ? [tr("Your Rush is running. Go to it"), "/rush"] : undefined);
	clearTimeout(newsTimer);
	if (ms > 0) newsTimer = setTimeout(showWayBack, ms);
}

on("rush", (rush) => {
	if (rush.state === "running" && rush.player.id === me.id) running = rush;
	else if (rush.rush === running?.rush) running = undefined;
	showWayBack();
});
addEventListener("render", showWayBack);

/** @type {"" | "start" | "end"} */
let occasion = "";
addEventListener("render", () => (occasion = ""));

/** Whether the present view was opened for that. @param {"start" | "end"} which */
export const isOpenedFor = (which) => occasion === which;

/** Count down to a Rush. @param {boolean} [replace] This address gives way, so that Back leads out of a series. */
export async function startRush(replace) {
	await requireOnline();
	go("/rush", replace);
	occasion = "start";
}

/** Show a Rush that has ended before my eyes. @param {string} rush */
export function showEnd(rush) {
	go(`/rush/${rush}`, true);
	occasion = "end";
}

/** Or nothing, if I have played none. @param {Scope} scope */
export const followLatest = (scope) =>
	scope.ask("rush", { follow: true }).catch((error) => {
		if (error.reason !== "no_rush_yet") throw error;
		return undefined;
	});

/** My best score so far. @param {Rush} [latest] */
export const bestAfter = (latest) => Math.max(latest?.best ?? 0, latest?.ranked && !latest.mark ? latest.score : 0);
