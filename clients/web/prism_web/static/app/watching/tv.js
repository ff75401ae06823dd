// TV: a race with all its boards, or one game, as the server chooses.

import { audienceOf } from "../games/audience.js";
import { keepAwake } from "../platform/awake.js";
import { fill, h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { loadStyles } from "../platform/styles.js";
import { actions, card, link, tag } from "../platform/widgets.js";
import { dotted } from "../platform/words.js";
import { arena } from "../races/arena.js";
import { terms } from "../races/lobby.js";
import { screen } from "./watch.js";

/** @type {Choices} */
const MODES = { live: tr("live"), bots: tr("house bots") };

/** Of a race of house bots alone: its winner, or until there is one its leader. @param {Race} race */
const bestBot = ({ racers, order }) =>
	racers.every(({ player }) => player.strength) && racers.find(({ player }) => player.id === order[0])?.player.strength;

/** @param {Tv} tv @param {Race} [race] @param {Game} [game] */
const heading = ({ mode, game: isOn }, race, game) => [
	h("h1", tr("TV"), isOn && tag(MODES[mode] ?? mode)),
	race && h("span.quiet.small", game && audienceOf(game)),
	race &&
		h(
			"p.quiet.small",
			bestBot(race)
				? tr("They race until there is a person to watch.")
				: dotted(terms(race), tr("par {par}", { par: race.par ?? 0 })),
		),
	race && bestBot(race) && link(tr("Race the winner"), `/bot/${bestBot(race)}`, ".primary"),
];

/** @type {View} */
export async function tvView(scope) {
	/** @type {Tv | undefined} */
	let tv;
	/** @type {{ race: Race, scope: Scope, draw: (race: Race) => void } | undefined} */
	let shown;
	/** @type {Map<string, Game>} */
	const games = new Map();
	const [root, header] = [h("div.whole.tv"), h("header")];
	const [{ spectator, note, links, side }] = await Promise.all([
		screen(scope, () => (tv?.race ? null : (tv?.game ?? null))),
		loadStyles("watching/tv"),
	]);
	const drawHeader = () => tv && patch(header, heading(tv, shown?.race, games.get(tv.game ?? "")));

	function showOneGame() {
		shown?.scope.close();
		shown = undefined;
		games.clear();
		spectator.root.hidden ||= spectator.game?.game !== tv?.game;
		fill(root, h("div.page.screen", header, spectator.root, side));
		if (tv?.game) return;
		note.show();
		const wait = h("p.quiet", tr("The next game appears here as soon as it begins."));
		patch(links, card(tr("Nothing is on"), wait, actions(link(tr("Play now"), "/practice", ".primary"))));
	}
	/** @param {Race} race */
	function showRace(race) {
		if (shown?.race.race !== race.race) {
			shown?.scope.close();
			for (const [id, game] of games) if (game.race !== race.race) games.delete(id);
			const child = scope.child();
			const [content, draw] = arena(child, race, games);
			shown = { race, scope: child, draw };
			fill(root, content);
			root.querySelector(".arena > header")?.replaceWith(header);
		}
		if (race.version < shown.race.version) return;
		shown.race = race;
		shown.draw(race);
		drawHeader();
	}
	scope.on("tv", (latest) => {
		tv = latest;
		// A race takes the screen with its first state, which comes next.
		if (tv.race) return;
		showOneGame();
		drawHeader();
	});
	scope.on("race", (race) => race.race === tv?.race && showRace(race));
	scope.on("game", (game) => tv?.race && games.set(game.game, game));
	scope.on("audience", drawHeader);
	keepAwake(scope);
	await scope.keep("tv");
	if (!root.firstChild) fill(root, h("div.page.screen", h("h1", tr("TV"))));
	return root;
}
