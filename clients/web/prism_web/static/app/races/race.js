// One race from lobby to result, as a racer or a watcher.

import { Board } from "../games/board.js";
import { countdownTo } from "../games/countdown.js";
import { openOwnGame } from "../games/own-game.js";
import { PlayArea } from "../games/play-area.js";
import { Spectator } from "../games/spectator.js";
import { outageWords } from "../games/words.js";
import { keepAwake } from "../platform/awake.js";
import { me, serverNow } from "../platform/connection.js";
import { fill, h, patch } from "../platform/dom.js";
import { plainCode } from "../platform/links.js";
import { rich, tr } from "../platform/messages.js";
import { redirect, render, setTitleAndFocus } from "../platform/router.js";
import { pagePath } from "../platform/site.js";
import { actions, link, named, nameOf, page } from "../platform/widgets.js";
import { dotted, tagWord } from "../platform/words.js";
import { arena } from "./arena.js";
import { botFace } from "./bot-face.js";
import { orOtherKind } from "./codes.js";
import { raceControls } from "./controls.js";
import { lobbyParts } from "./hooks.js";
import { leftOutNote, lobby, terms } from "./lobby.js";
import { raceTime, sinceTheRace } from "./race-time.js";
import { ratedWord, whyNoMore, whyUnrated } from "./rating-words.js";
import { isRacing, mySeat, seatedIn } from "./seat.js";
import { standings } from "./standings.js";

/** @typedef {(scope: Scope, race: Race, games: Map<string, Game>) => [root: Child, draw: (race: Race) => void]} Phase */

/** @type {Phase} */
function waiting(scope, first) {
	const root = h("div.cover.from-top");
	let race = first;
	/** Asked for once I sit in a lobby that others can join. @type {((race: Race) => Child)[] | undefined} */
	let parts;
	async function addParts() {
		parts = [];
		parts = await lobbyParts.fillIfOnline(scope, draw);
		draw();
	}
	function draw(state = race) {
		race = state;
		const mayInvite = !!race.host && !!mySeat(race);
		if (mayInvite && !parts) addParts();
		patch(root, lobby(scope, race, mayInvite && parts?.map((part) => part(race))));
	}
	return [root, draw];
}

/** @param {Race} race */
function whyOff({ declined, host, racers }) {
	const last = declined?.at(-1);
	if (last)
		return last.id === me.id
			? tr("You declined the rematch.")
			: rich("{name} declined the rematch.", { name: named(last) });
	return host && !racers.length
		? tr("The lobby has closed.")
		: tr("Too few racers stayed for the start, so nothing was played or rated.");
}

/** @type {Phase} */
const abandoned = (_, race) => [
	page(tr("This race is off"), whyOff(race), actions(link(tr("New race"), "/race", ".primary"))),
	() => {},
];

/** @type {Phase} */
function countdown(scope, race) {
	let startsAt = race.starts_at;
	const number = countdownTo(scope, () => startsAt);
	const names = race.racers.map(({ player, kind }, index) => [
		index > 0 && " · ",
		kind === "person"
			? named(player)
			: h("span", { style: "display:inline-block" }, botFace(player), " ", nameOf(player), ` (${tagWord(kind)})`),
	]);
	const board = race.colours && new Board().cover(race.colours, 0, race.tube_count).root;
	const stakes = h("p.quiet", dotted(terms(race), ratedWord(race.rated)));
	const title = mySeat(race) ? tr("Get ready") : tr("The race is starting");
	return [
		h("div.cover", h("h1", title), leftOutNote(race), stakes, number, board, h("p", names)),
		({ starts_at }) => {
			startsAt = starts_at;
		},
	];
}

/** Decided in the countdown, so there is no board. @type {Phase} */
function unplayed(scope, first) {
	let race = first;
	const [panel, controls] = [h("section.card.standings"), raceControls(scope, scope, first)];
	const draw = () => patch(panel, standings(race, serverNow(), controls));
	scope.every(250, draw);
	return [
		page(tr("Race"), tr("It was decided by resignation before the board was shown."), panel),
		(state) => {
			race = state;
			draw();
		},
	];
}

/** For a racer. @type {Phase} */
function running(scope, first, games) {
	let race = first;
	const myGame = mySeat(race)?.game ?? "";
	const [panel, boards] = [h("section.card.standings"), h("div.boards")];
	const side = h("div.side", panel);
	const stage = h("div.stage.racing", side);
	const rivals = race.racers
		.filter(({ game }) => game && game !== myGame)
		.map(({ game }) => ({ game, view: new Spectator(scope) }));
	const whileRacing = scope.child();
	const controls = raceControls(scope, whileRacing, race);
	/** @type {PlayArea | undefined} */
	let playArea;
	let toldOfRating = "";

	/** @param {Game} game */
	function timeOf(game) {
		const racer = race.racers.find((each) => each.game === game.game);
		return racer && raceTime(racer, race, game, serverNow());
	}
	function draw() {
		if (playArea) {
			playArea.raceMs = timeOf(playArea.ownGame.state);
			playArea.outage = race.outage_ms ? outageWords(race.outage_ms, true) : "";
			playArea.opening = whyUnrated(race);
		}
		if (playArea?.cheering) return;
		const racing = isRacing(race) ? race.goal : "";
		if (!racing) whileRacing.close();
		const barsHints = race.state !== "finished";
		if (playArea && (playArea.racing !== racing || playArea.barsHints !== barsHints)) {
			Object.assign(playArea, { racing, barsHints });
			playArea.draw();
		}
		// However the race goes, the layout holds until my own board is sorted.
		const isStrip = !playArea?.over;
		// A strip has no room for it, so it is said once under the board.
		if (playArea && isStrip && toldOfRating !== whyNoMore(race)) {
			toldOfRating = whyNoMore(race);
			playArea.say(toldOfRating);
		}
		stage.classList.toggle("racing", isStrip);
		patch(panel, standings(race, serverNow(), { ...controls, isStrip }));
		boards.hidden = !!racing;
		for (const { game, view } of rivals) {
			const state = games.get(game ?? "");
			const racer = race.racers.find((each) => each.game === game);
			view.badge = racer ? sinceTheRace(racer, state) : "";
			view.raceMs = state && timeOf(state);
			if (state && state !== view.game) view.show(state);
			view.root.hidden = !state;
		}
	}
	fill(
		boards,
		rivals.map(({ view }) => view.root),
	);
	scope.on("game", draw);
	scope.every(250, draw);
	openOwnGame(scope, myGame).then((ownGame) => {
		playArea = new PlayArea(scope, ownGame, race.duel ? tr("Duel") : tr("Race"), draw);
		stage.prepend(playArea.root);
		side.append(playArea.outcome);
		draw();
		setTitleAndFocus();
	});
	return [
		[stage, boards],
		(state) => {
			race = state;
			draw();
		},
	];
}

/** @param {Race} race */
function phaseOf(race) {
	const { state, starts_at } = race;
	if (state === "lobby") return waiting;
	if (state === "countdown") return countdown;
	if (starts_at !== null) return race.par === null ? unplayed : mySeat(race)?.game ? running : arena;
	return state === "finished" ? abandoned : waiting;
}

/** @type {View} */
export async function raceView(scope, typed) {
	const code = plainCode(typed);
	const root = h("div.whole");
	/** @type {Map<string, Game>} */
	const games = new Map();
	let version = -1;
	const letSleep = keepAwake(scope);
	/** @type {{ phase: Phase, scope: Scope, draw: (race: Race) => void } | undefined} */
	let shown;

	/** @param {Race} race */
	function show(race) {
		if (race.race !== code || race.version < version) return;
		version = race.version;
		if (race.state === "finished") letSleep();
		const phase = phaseOf(race);
		if (phase === shown?.phase) return shown.draw(race);
		shown?.scope.close();
		const child = scope.child();
		const [content, draw] = phase(child, race, games);
		shown = { phase, scope: child, draw };
		fill(root, content);
		draw(race);
		if (root.isConnected) setTitleAndFocus();
	}
	const address = `/race/${encodeURIComponent(code)}`;
	if (pagePath() !== address) return redirect(address);
	scope.on("game", (game) => games.set(game.game, game));
	scope.on("race", show);
	const answered = scope.keep("watch", { race: code }, render);
	// My own race is known already, so it plays on with no connection.
	if (seatedIn?.race === code) show(seatedIn);
	else await answered.catch(orOtherKind(scope, "event", code));
	return root;
}
