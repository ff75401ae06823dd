// Today's board, covered until I choose to play, and any other game of mine.
import { fill, h, patch } from "../dom.js";
import { Board } from "../game/board.js";
import { openOwnGame, ownGameOf } from "../game/own-game.js";
import { PlayArea } from "../game/play-area.js";
import { go, setTitleAndFocus } from "../router.js";
import { seatedIn } from "../seat.js";
import { actions, button, link } from "../widgets.js";
import { COLOURS, date, SIZES } from "../words.js";

/** @param {Scope} scope @param {OwnGame} ownGame */
function stage(scope, ownGame) {
	const { kind, day, game } = ownGame.state;
	const playArea = new PlayArea(scope, ownGame, kind === "daily" ? "Daily" : "Practice");
	const news = h("div.news", { role: "status" });
	if (kind === "daily") {
		scope.follow("today", {}, (today) => {
			if (today.day === day) return;
			// From now on "/" is the new board, and a reload must still find this one.
			history.replaceState(history.state, "", `/game/${game}`);
			patch(news, h("a", { href: "/" }, "A new board is ready. Go to it"));
		});
	}
	// A game that is being raced is played on the race's page.
	const joinRace = () => seatedIn?.racers.some((racer) => racer.game === game) && go(`/race/${seatedIn.race}`, true);
	scope.on("race", joinRace);
	queueMicrotask(joinRace);
	return h("div.stage", news, playArea.root, playArea.outcome);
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
			`${SIZES[size]} · ${colours} colours in ${colours + 2} tubes`,
			streak > 0 && ` · ${streak}-day streak`,
		),
		new Board().cover(colours).root,
		h(
			"ol.rules",
			h("li", "Pour the top balls onto their own colour, or into an empty tube."),
			h("li", "Sort every colour into a tube of its own."),
			h("li", "Par is the proven fewest moves. Can you match it?"),
		),
		actions(play, link("Race", "/race")),
		h("p.quiet.small", "The clock starts when you do. ", h("a", { href: "/help" }, "How to play")),
	);
}

/** @type {View} */
export async function todayView(scope) {
	const root = h("div.whole");
	const covered = scope.child();
	let shown = "";
	/** @param {OwnGame} ownGame */
	function uncover(ownGame) {
		covered.close();
		fill(root, stage(scope, ownGame));
		if (root.isConnected) setTitleAndFocus();
	}
	const today = await covered.keep("today");
	if (today.game) uncover(await openOwnGame(scope, today.game));
	else {
		/** @param {Today} today */
		const draw = async (today) => {
			if (today.game) return uncover(await openOwnGame(covered, today.game));
			if (today.day === shown) return;
			shown = today.day;
			fill(
				root,
				cover(today, async () => uncover(ownGameOf(await covered.ask("play")))),
			);
			if (root.isConnected) setTitleAndFocus();
		};
		covered.on("today", draw);
		// Another tab or device may have begun the game meanwhile.
		covered.on("wake", () => covered.ask("today"));
		draw(today);
	}
	return root;
}

/** @type {View} */
export const gameView = async (scope, game) => stage(scope, await openOwnGame(scope, game));
