// What is being played now: the list, and one game.

import { watcherCount } from "../games/audience.js";
import { BlindNote } from "../games/blind-note.js";
import { spectatorExtras } from "../games/hooks.js";
import { chainOf, modeOfBoard } from "../games/modes.js";
import { moveBar } from "../games/score.js";
import { hasProfile, Spectator } from "../games/spectator.js";
import { boardName } from "../games/words.js";
import { h, patch } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { redirect, render } from "../platform/router.js";
import { actions, card, link, markTag, named, nameOf, page } from "../platform/widgets.js";
import { count, dotted } from "../platform/words.js";

/** @type {Choices} */
const STATES = {
	lobby: tr("race|lobby"),
	countdown: tr("race|countdown"),
	running: tr("race|running"),
	finished: tr("race|finished"),
};
/** @param {Child} one @param {Child} other */
const versus = (one, other) => (one ? rich("{one} v {other}", { one, other }) : other);

/** @param {string} href @param {Child} title @param {string} detail @param {number} watchers @param {Child} [more] */
const entry = (href, title, detail, watchers, more) =>
	h("a.entry", { href }, h("strong", title), h("small.quiet", dotted(detail, watcherCount(watchers))), more);

/** @type {View} */
export async function liveView(scope) {
	const lists = h("div.columns");
	await scope.follow("live", {}, ({ games, races }) =>
		patch(
			lists,
			card(
				tr("Games"),
				games.map((game) => {
					const figures = tr("{moves, plural, one {# move} other {# moves}}, par {par}", {
						moves: game.moves,
						par: game.par,
					});
					const chain = chainOf(game);
					const detail = dotted(
						boardName(game),
						chain ? count(chain.score, "point") : figures,
						game.idle && tr("idle"),
					);
					return entry(
						`/watch/${game.game}`,
						[nameOf(game.player), " ", markTag(game.player)],
						detail,
						game.watchers,
						moveBar(game),
					);
				}),
				!games.length &&
					h("p.quiet", rich("Nobody is playing just now. <a>Be the first</a>", { a: { href: "/practice" } })),
			),
			card(
				tr("Races"),
				races.map((race) => {
					const names = race.players.map(named).reduce(versus, "");
					return entry(
						`/race/${race.race}`,
						names,
						dotted(boardName(race), STATES[race.state] ?? race.state),
						race.watchers,
					);
				}),
				!races.length && h("p.quiet", rich("No race is on. <a>Start one</a>", { a: { href: "/race" } })),
			),
		),
	);
	const lead = tr("TV shows the best race or game, or else two house bots.");
	return page(tr("Watch"), lead, actions(link(tr("Turn on TV"), "/tv", ".primary")), lists);
}

/** One board, for whichever game is `wanted`. @param {Scope} scope @param {() => string | null} wanted */
export async function screen(scope, wanted, { isOfProfile = false } = {}) {
	const [spectator, note, links] = [new Spectator(scope), new BlindNote(scope), h("div.stack")];
	await Promise.all([note.ready, spectatorExtras.fill(scope, spectator)]);
	spectator.root.hidden = true;
	scope.on("game", (game) => {
		if (game.game !== wanted()) return;
		spectator.root.hidden = false;
		spectator.show(game);
		note.show(game.tubes ? undefined : game);
		patch(
			links,
			actions(
				!isOfProfile &&
					hasProfile(game) &&
					link(h("span", rich("Follow {name}", { name: nameOf(game.player) })), `/player/${game.player.id}`),
				game.race && link(tr("Watch the race"), `/race/${game.race}`),
				!isOfProfile && link(tr("All live games"), "/watch"),
			),
		);
	});
	scope.on("gone", ({ game }) => {
		if (game !== wanted()) return;
		note.show();
		patch(links, !isOfProfile && actions(link(tr("All live games"), "/watch")));
	});
	return { spectator, note, links, side: h("div.stack.narrow", note.root, links) };
}

/** @type {View} */
export async function watchView(scope, game) {
	const { spectator, side } = await screen(scope, () => game);
	const frame = /** @type {Game} */ (await scope.keep("watch", { game }, render));
	const mode = modeOfBoard(frame);
	if (mode?.chain) return redirect(mode.page(frame));
	return h("div.page.screen", h("h1", tr("Watching")), spectator.root, side);
}
