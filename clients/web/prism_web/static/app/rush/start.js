// The address `/rush`: the rules, then a countdown, then the Rush that I have running.
import { Board } from "../games/board.js";
import { countdownTo } from "../games/countdown.js";
import { me, pause, requireOnline, send, serverNow } from "../platform/connection.js";
import { fill, h } from "../platform/dom.js";
import { refusalWords, tr } from "../platform/messages.js";
import { setTitleAndFocus } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { actions, button, toast } from "../platform/widgets.js";
import { bestAfter, followLatest, isOpenedFor, showEnd } from "./latest.js";
import { playRush } from "./play.js";
import { bestLine, leaderboardAddress } from "./words.js";

const COUNTDOWN_MS = 3000;
const FIRST_COLOURS = 3;

/** @param {Rush | undefined} latest @param {() => unknown} start */
function rules(latest, start) {
	const begin = button(tr("Start"), start, ".primary");
	begin.dataset.focus = "";
	return h(
		"div.cover",
		h("header", h("p.eyebrow", bestLine(bestAfter(latest))), h("h1", tr("Rush"))),
		new Board().cover(FIRST_COLOURS).root,
		h(
			"ol.rules",
			h("li", tr("Sort as many boards as you can in three minutes.")),
			h("li", tr("Each scores its par, and the last one as far as you get.")),
			h("li", tr("A pour that wastes a move costs 5 seconds. Undo is free.")),
		),
		actions(begin),
		h(
			"p.quiet.small",
			h("a", { href: leaderboardAddress() }, tr("Leaderboard")),
			latest && [" · ", h("a", { href: `/rush/${latest.rush}` }, tr("Your last Rush"))],
		),
	);
}

/** @param {Scope} scope @param {Rush | undefined} latest @param {() => void} callOff */
function countdown(scope, latest, callOff) {
	const endsAt = Date.now() + COUNTDOWN_MS;
	scope.listen("visibilitychange", () => document.hidden && callOff());
	pause(COUNTDOWN_MS).then(async () => {
		if (!scope.open) return;
		// Sent once: after a drop, its player may no longer be looking.
		const answer = await send({ t: "rush_start" });
		if (answer?.t === "rush" || !scope.open) return;
		callOff();
		toast(answer ? await refusalWords(answer) : tr("You are offline. Try again when the connection is back."));
	});
	return h(
		"div.cover.rush-countdown",
		h("header", h("p.eyebrow", bestLine(bestAfter(latest))), h("h1", tr("Rush"))),
		countdownTo(scope, () => serverNow() + endsAt - Date.now()),
	);
}

/** @type {View} */
export async function startView(scope) {
	const isWanted = isOpenedFor("start");
	await loadStyles("rush/rush");
	const root = h("div.whole");
	let phase = scope.child();
	/** @type {Rush | undefined} */
	let latest;
	/** The id of the Rush on the screen, or "". */
	let playing = "";

	/** @param {(scope: Scope) => Child} draw */
	function show(draw) {
		phase.close();
		phase = scope.child();
		fill(root, draw(phase));
		if (root.isConnected) setTitleAndFocus();
	}
	const showRules = () => show(() => rules(latest, () => requireOnline().then(showCountdown)));
	const showCountdown = () => show((counting) => countdown(counting, latest, showRules));

	scope.on("rush", (rush) => {
		if (rush.player.id !== me.id) return;
		latest = rush;
		if (rush.state === "running" && rush.rush !== playing) {
			playing = rush.rush;
			show((running) => playRush(running, rush));
		} else if (rush.state === "finished" && rush.rush === playing) showEnd(playing);
		// Another device has played a later one, while this one was offline.
		else if (playing && rush.rush !== playing) scope.ask("rush", { rush: playing });
	});
	await followLatest(scope);
	scope.on("welcome", () => followLatest(scope));
	if (!playing) (isWanted && !document.hidden ? showCountdown : showRules)();
	return root;
}
