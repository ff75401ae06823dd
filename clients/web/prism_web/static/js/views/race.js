// One race from lobby to result, as a racer or a watcher.

import { serverNow } from "../connection.js";
import { fill, h, patch } from "../dom.js";
import { Board } from "../game/board.js";
import { openOwnGame } from "../game/own-game.js";
import { PlayArea } from "../game/play-area.js";
import { sound } from "../game/sound.js";
import { blindNote, Spectator } from "../game/spectator.js";
import { setTitleAndFocus } from "../router.js";
import { isRacing, mySeat } from "../seat.js";
import { actions, announce, card, link, nameOf, page } from "../widgets.js";
import { ranking } from "./leaderboard.js";
import { lobby, standings, terms } from "./lobby.js";

/** @typedef {(scope: Scope, race: Race, context: Context) => [root: Child, draw: (race: Race) => void]} Phase */
/** @typedef {{ games: Map<string, Game>, today: Today }} Context */

/** @type {Phase} */
function waiting(scope) {
	const root = h("div.cover");
	return [root, (race) => patch(root, lobby(scope, race))];
}

/** @type {Phase} */
const abandoned = () => [
	page("This lobby has closed", "The race never started.", actions(link("New race", "/race", ".primary"))),
	() => {},
];

/** @type {Phase} */
function countdown(scope, race) {
	const number = h("div.countdown");
	scope.every(50, () => {
		const left = `${Math.max(0, Math.ceil(((race.starts_at ?? 0) - serverNow()) / 1000)) || "Go"}`;
		if (left === number.textContent) return;
		fill(number, h("b", left));
		announce(left);
		sound("tick");
	});
	const names = race.racers.map(({ player, kind }, index) => [
		index > 0 && " · ",
		nameOf(player),
		kind !== "person" && ` (${kind})`,
	]);
	const board = new Board().cover(race.colours ?? 4).root;
	return [h("div.cover", h("h1", "Get ready"), h("p.quiet", terms(race)), number, board, h("p", names)), () => {}];
}

/** @type {Phase} */
function running(scope, first, { games, today }) {
	let race = first;
	const myGame = mySeat(race)?.game;
	const panel = h("section.card.standings");
	const [note, leaders] = [h("div.stack"), h("div.stack")];
	const boards = h("div.boards");
	const side = h("div.side", panel);
	const stage = h("div.stage.racing", side);
	const rivals = race.racers
		.filter(({ game }) => game !== myGame)
		.map(({ game }) => ({ game, view: new Spectator(scope) }));
	/** @type {PlayArea | undefined} */
	let playArea;

	function draw() {
		if (playArea?.cheering) return;
		const racing = isRacing(race) ? race.goal : "";
		patch(panel, standings(scope, race, serverNow()));
		stage.classList.toggle("racing", !!racing);
		boards.hidden = !!racing;
		if (playArea && playArea.racing !== racing) {
			playArea.racing = racing;
			playArea.draw();
		}
		for (const { game, view } of rivals) {
			const state = games.get(game ?? "");
			if (state && state !== view.game) view.show(state);
			view.root.hidden = !state;
		}
		patch(note, !myGame && rivals.some(({ view }) => view.game && !view.game.tubes) && blindNote(scope, race, today));
	}
	fill(
		boards,
		rivals.map(({ view }) => view.root),
	);
	scope.on("game", draw);
	scope.every(250, draw);
	if (myGame) {
		openOwnGame(scope, myGame).then((ownGame) => {
			playArea = new PlayArea(scope, ownGame, "Race");
			stage.prepend(playArea.root);
			side.append(playArea.outcome);
			draw();
			setTitleAndFocus();
		});
	} else if (race.daily) {
		const top = { day: race.day, limit: 5, follow: true };
		scope.follow("leaderboard", top, (state) => patch(leaders, card("The day’s best", ranking(state))));
	}
	return [
		myGame
			? [stage, boards]
			: page("Race", terms(race), boards, h("div.columns", panel, h("div.stack", note, leaders))),
		(state) => {
			race = state;
			draw();
		},
	];
}

/** @type {View} */
export async function raceView(scope, code) {
	const root = h("div.whole");
	/** @type {Context} */
	const context = { games: new Map(), today: await scope.ask("today") };
	let version = -1;
	/** @type {{ phase: Phase, scope: Scope, draw: (race: Race) => void } | undefined} */
	let shown;
	scope.on("game", (game) => context.games.set(game.game, game));
	scope.on("race", (race) => {
		if (race.race.toUpperCase() !== code.toUpperCase() || race.version < version) return;
		version = race.version;
		const dealt = race.racers.some(({ game }) => game);
		const phase = dealt
			? running
			: race.state === "lobby"
				? waiting
				: race.state === "finished"
					? abandoned
					: countdown;
		if (phase === shown?.phase) return shown.draw(race);
		shown?.scope.close();
		const child = scope.child();
		const [content, draw] = phase(child, race, context);
		shown = { phase, scope: child, draw };
		fill(root, content);
		draw(race);
		if (root.isConnected) setTitleAndFocus();
	});
	await scope.keep("watch", { race: code });
	return root;
}
