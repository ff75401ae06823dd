// Today's board, covered until I choose to play, and any other game of mine.
import { pause, serverNow, untilDown } from "../connection.js";
import { confirmed } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { followEventNews } from "../event-news.js";
import { Board } from "../game/board.js";
import { followRoundOf } from "../game/event-round.js";
import { openOwnGame, ownGameOf } from "../game/own-game.js";
import { PlayArea } from "../game/play-area.js";
import { mySavedGames } from "../game/saved-games.js";
import { setNews } from "../news.js";
import { go, setTitleAndFocus } from "../router.js";
import { seatedIn } from "../seat.js";
import { saved } from "../store.js";
import { actions, button, link, nameOf, page } from "../widgets.js";
import { addDays, COLOURS, date, dayOf, kindName, nameIn, SIZES } from "../words.js";

// After this long with no answer, a daily that this browser holds is opened without one.
const PATIENCE_MS = 2000;

/** @param {Today} today @returns {Headline | undefined} */
function catchUpNews({ catch_up: missed }) {
	if (!missed) return;
	const verb = missed.game ? "Finish" : "Play";
	const worth = missed.streak > 1 ? ` for a ${missed.streak}-day streak` : "";
	return [`${verb} yesterday’s board${worth}`, `/day/${missed.day}`];
}

/** Until I have read why. A game that is on the screen says so itself. @param {Today} [today] @param {string} [shownGame] */
function tellOfHold(today, shownGame) {
	const isNews = today?.held && today.held !== saved.get("held-seen") && today.held !== shownGame;
	setNews("held", isNews ? ["A result of yours is held. See why", "/held"] : undefined);
}

/** @param {Scope} scope @param {OwnGame} ownGame */
function stage(scope, ownGame) {
	const { kind, day, game } = ownGame.state;
	const playArea = new PlayArea(scope, ownGame, kindName(ownGame.state));
	followRoundOf(scope, playArea);
	if (day) {
		scope.cleanups.push(() => setNews("day"), tellOfHold);
		let hasEventNews = false;
		scope.follow("today", {}, (today) => {
			// A countdown under a board that is still being ranked would only distract.
			if (today.finished && !hasEventNews) followEventNews(scope);
			hasEventNews ||= today.finished;
			tellOfHold(today.finished ? today : undefined, game);
			if (today.day === day) return setNews("day", today.finished ? catchUpNews(today) : undefined);
			// From now on "/" is the new board, and a reload must still find this one.
			history.replaceState(history.state, "", `/game/${game}`);
			const isNext = !today.game && (kind === "daily" || (day === addDays(today.day, -1) && !today.catch_up));
			setNews("day", isNext ? ["A new board is ready. Go to it", "/"] : undefined);
		});
	}
	// A game that is being raced is played on the race's page.
	const joinRace = () => seatedIn?.racers.some((racer) => racer.game === game) && go(`/race/${seatedIn.race}`, true);
	scope.on("race", joinRace);
	queueMicrotask(joinRace);
	return h("div.stage", playArea.root, playArea.outcome);
}

/** @param {Today} today @param {() => unknown} start */
function cover({ day, size, streak }, start) {
	const play = button("Play", start, ".primary");
	play.dataset.focus = "";
	const colours = COLOURS[size];
	return h(
		"div.cover",
		h("header", h("p.eyebrow", date(day)), h("h1", "Today’s board")),
		h(
			"p.quiet",
			nameIn(SIZES, size),
			colours && ` · ${colours} colours in ${colours + 2} tubes`,
			streak > 0 && ` · ${streak}-day streak`,
		),
		colours && new Board().cover(colours).root,
		h(
			"ol.rules",
			h("li", "Pour the top balls onto their own colour, or into an empty tube."),
			h("li", "Sort every colour into a tube of its own."),
			h("li", "Par is the proven fewest moves. Can you match it?"),
		),
		actions(play, link("Race", "/race")),
		h(
			"p.quiet.small",
			"Play starts the clock. ",
			!streak && h("br"),
			h("a", { href: "/help" }, "How to play"),
			" · ",
			h("a", { href: "/e" }, "Events"),
			!streak && [" · ", h("a", { href: "/signin" }, "I have played before")],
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
	// Asked for first, so that its line is there before the cover is, and moves no button.
	const eventOnDaily = followEventNews(covered);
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
		const cost = "You have a seat in a race on this board. When it begins, it will take back your moves.";
		if (seatedIn?.daily && !(await confirmed(covered, "Play before your race?", cost, "Play now"))) return;
		const event = eventOnDaily();
		const spoils = event && [
			nameOf(event),
			" has a round on this board. If you have seen it, a finish scores only 200.",
		];
		if (spoils && !(await confirmed(covered, "Play before your event?", spoils, "Play now"))) return;
		uncover(ownGameOf(await covered.askNow("play")));
	}
	/** @param {Today} today */
	async function draw(today) {
		if (today.game) return uncover(await openOwnGame(covered, today.game));
		setNews("day", catchUpNews(today));
		tellOfHold(today);
		const isNew = !today.streak && !mySavedGames().length && !saved.get("guided");
		setNews("guide", isNew ? ["New here? Learn it in under a minute", "/learn"] : undefined);
		const words = `${today.day} ${today.streak}`;
		if (words !== shown) show(cover(today, start));
		shown = words;
	}
	/** @param {string} game */
	async function openUnanswered(game) {
		await Promise.race([untilDown(), pause(PATIENCE_MS)]);
		if (!shown && covered.open) uncover(await openOwnGame(covered, game));
	}

	covered.cleanups.push(
		() => setNews("day"),
		() => setNews("guide"),
		tellOfHold,
	);
	const [answered, held] = [covered.follow("today", {}, draw), savedDaily()];
	await (held ? Promise.race([answered, openUnanswered(held)]) : answered);
	return root;
}

/** @type {View} */
export const gameView = async (scope, game) => stage(scope, await openOwnGame(scope, game));

export function offlinePage() {
	const begun = mySavedGames().find(({ state }) => state.status !== "won");
	return page(
		"You are offline",
		"This page needs the server, and opens by itself when the connection is back.",
		actions(begun && link("Go on with your game", `/game/${begun.state.game}`, ".primary")),
	);
}
