// Today's board, covered until I choose to play.

import { Board } from "../games/board.js";
import { openOwnGame, ownGameOf } from "../games/own-game.js";
import { mySavedGames } from "../games/saved-games.js";
import { stage } from "../games/stage.js";
import { COLOURS, SIZES } from "../games/words.js";
import { pause, serverNow, untilDown } from "../platform/connection.js";
import { fill, h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { setTitleAndFocus } from "../platform/router.js";
import { actions, button, link } from "../platform/widgets.js";
import { addDays, date, dayOf, dotted, nameIn } from "../platform/words.js";
import { beforeDaily, onCover } from "./hooks.js";
import { catchUpNews, setDayNews } from "./news.js";

// After this long with no answer, a daily that this browser holds is opened without one.
const PATIENCE_MS = 2000;

/** @param {Today} today @param {() => unknown} start */
function cover({ day, size, streak }, start) {
	const play = button(tr("Play"), start, ".primary");
	play.dataset.focus = "";
	const colours = COLOURS[size];
	return h(
		"div.cover",
		h("header", h("p.eyebrow", date(day)), h("h1", tr("Today’s board"))),
		h(
			"p.quiet",
			dotted(
				nameIn(SIZES, size),
				colours &&
					tr("{colours, plural, one {# colour} other {# colours}} in {tubes, plural, one {# tube} other {# tubes}}", {
						colours,
						tubes: colours + 2,
					}),
				streak && tr("{days}-day streak", { days: streak }),
			),
		),
		colours && new Board().cover(colours).root,
		h(
			"ol.rules",
			h("li", tr("Pour the top balls onto their own colour, or into an empty tube.")),
			h("li", tr("Sort every colour into a tube of its own.")),
			h("li", tr("Par is the proven fewest moves. Can you match it?")),
		),
		actions(play, link(tr("beside play|Race"), "/race")),
		h(
			"p.quiet.small",
			tr("Play starts the clock."),
			" ",
			!streak && h("br"),
			h("a", { href: "/help" }, tr("How to play")),
			" · ",
			h("a", { href: "/e" }, tr("Events")),
			!streak && [" · ", h("a", { href: "/signin" }, tr("I have played before"))],
		),
	);
}

/** Today's daily as this browser holds it, or else yesterday's if the server has yet to see it sorted. */
function savedDaily() {
	const today = dayOf(serverNow());
	const dailies = mySavedGames()
		.map(({ state }) => state)
		.filter(({ kind, day, share }) => kind === "daily" && addDays(day ?? "", share ? 0 : 1) >= today);
	return dailies.sort((a, b) => (a.game < b.game ? 1 : -1))[0]?.game;
}

/** @type {View} */
export async function todayView(scope) {
	const root = h("div.whole");
	const covered = scope.child();
	// First, so that their news is there before the cover is, and moves no button.
	for (const tell of onCover) tell(covered);
	let shown = "";

	/** @param {Child} content */
	function show(content) {
		fill(root, content);
		if (root.isConnected) setTitleAndFocus();
	}
	/** @param {OwnGame} ownGame */
	function uncover(ownGame) {
		if (!covered.open) return;
		covered.close();
		show(stage(scope, ownGame));
	}
	async function start() {
		for (const mayBegin of beforeDaily) if (!(await mayBegin(covered))) return;
		uncover(ownGameOf(await covered.askNow("play")));
	}
	/** @param {Today} today */
	async function draw(today) {
		if (today.game) return uncover(await openOwnGame(covered, today.game));
		setDayNews(catchUpNews(today));
		const words = `${today.day} ${today.streak}`;
		if (words !== shown) show(cover(today, start));
		shown = words;
	}
	/** @param {string} game */
	async function openUnanswered(game) {
		await Promise.race([untilDown(), pause(PATIENCE_MS)]);
		if (!shown && covered.open) uncover(await openOwnGame(covered, game));
	}

	covered.cleanups.push(setDayNews);
	const [answered, stored] = [covered.follow("today", {}, draw), savedDaily()];
	await (stored ? Promise.race([answered, openUnanswered(stored)]) : answered);
	return root;
}
