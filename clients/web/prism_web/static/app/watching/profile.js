// A player as others see them: streak, rating, recent results, and each game as they play it.

import { totalTiles } from "../daily/totals.js";
import { chainOf } from "../games/modes.js";
import { addressOfRow, outcomeName, ratingChange, scoreOfRow } from "../games/past.js";
import { stars } from "../games/stars.js";
import { boardName, gameName, isTimed } from "../games/words.js";
import { me, Refusal } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { render } from "../platform/router.js";
import { actions, card, link, markTag, nameOf, page, resultTag, tag } from "../platform/widgets.js";
import { clock, count, dateAndTime, dotted, nameIn } from "../platform/words.js";
import { profileLead, subjectButtons } from "../players/hooks.js";
import { screen } from "./watch.js";

// A profile is not pushed. It is read again soon after news of the player's game, and this often without any.
const REFRESH_MS = 10_000;
const SOON_MS = 500;
const RIVALS = { bot: tr("against a bot"), ghost: tr("against a replay"), person: tr("against a person") };

/** @param {Result | Playing} game */
const title = (game, isRace = false) => (isRace ? dotted(tr("Race"), boardName(game)) : gameName(game));

/** @param {Game} game */
function isOver(game) {
	const chain = chainOf(game);
	return chain ? !!chain.finished : game.status === "won";
}

/** @param {Result} result */
function raceOutcome(result) {
	if (!result.outcome) return "";
	const { racers, against } = result;
	return dotted(outcomeName(result), against ? nameIn(RIVALS, against) : count(racers ?? 0, "player"));
}

/** @param {Result} result */
function entry(result) {
	const { moves, par, hints } = result;
	const when = dateAndTime(result.started_at, { dateStyle: "medium" });
	const sorted = moves !== null && [
		count(moves, "move"),
		hints && count(hints, "hint"),
		isTimed(result) && clock(result.time_ms ?? 0),
	];
	return h(
		"a.entry",
		{ href: addressOfRow(result) },
		h(
			"span.line",
			h("strong", title(result)),
			!!result.stars && stars(result.stars),
			ratingChange(result),
			resultTag(result.mark),
			moves !== null && par !== null && tag(moves === par ? tr("on par") : tr("{n} over par", { n: moves - par })),
		),
		h("small.quiet", dotted(raceOutcome(result), scoreOfRow(result), ...(sorted || []), !result.day && when)),
	);
}

/** @param {Profile} profile */
function lead({ player, private: isPrivate }) {
	if (player.id !== me.id) return isPrivate && tr("This player keeps their games private.");
	return isPrivate
		? tr("Your games are private, so others see only your name here.")
		: tr("This is what others see of you.");
}

/** @type {View} */
export async function profileView(scope, player) {
	let profile = await scope.keep("profile", { player }, render);
	/** @type {string | null} */
	let showing = null;
	let dueAt = Date.now() + REFRESH_MS;
	const [name, now, idle] = [h("span"), h("h2"), h("div.stack")];
	const [totals, results] = [h("div.totals"), h("div.history")];
	const { spectator, note, links, side } = await screen(scope, () => showing, { isOfProfile: true });

	function draw() {
		const { playing } = profile;
		const hasEnded = showing && spectator.game?.game === showing && isOver(spectator.game);
		patch(name, nameOf(profile.player), markTag(profile.player));
		patch(totals, profile.totals && totalTiles(profile.totals, profile));
		patch(results, profile.results.map(entry), !profile.results.length && h("p.quiet", tr("None yet.")));
		patch(
			now,
			showing && (hasEnded || !playing) ? tr("Latest game") : playing ? tr("Playing now") : tr("Not playing now"),
		);
		const waiting =
			player === me.id
				? actions(link(tr("Play now"), "/practice", ".primary"))
				: [
						h("p.quiet", tr("Their next game appears here as soon as it begins.")),
						actions(link(tr("Turn on TV"), "/tv")),
					];
		patch(
			idle,
			!showing && (playing ? actions(link(title(playing, !!playing.race), `/game/${playing.game}`)) : waiting),
		);
	}
	scope.on("profile", (latest) => {
		if (latest.player.id !== player) return;
		if (latest.private !== profile.private) return render();
		profile = latest;
		draw();
	});
	scope.on("tv", ({ game }) => {
		if (game !== showing) {
			spectator.root.hidden = true;
			note.show();
			patch(links);
		}
		[showing, dueAt] = [game, 0];
		draw();
	});
	scope.on("game", (latest) => {
		const [{ game }, isPlayed] = [latest, !isOver(latest) && !latest.away];
		if (game === showing && isPlayed !== (profile.playing?.game === game)) dueAt = 0;
		draw();
	});
	let isAsking = false;
	scope.every(SOON_MS, async () => {
		if (isAsking || Date.now() < dueAt) return;
		[isAsking, dueAt] = [true, Date.now() + REFRESH_MS];
		await scope.ask("profile", { player }).catch((error) => {
			if (error instanceof Refusal && error.code === "not_found") render();
		});
		isAsking = false;
	});
	if (!profile.private) await scope.keep("watch", { player }, render);
	draw();
	return page(
		name,
		lead(profile),
		await profileLead.fill(scope, profile),
		profile.totals && [
			totals,
			h(
				"div.columns.wide.profile",
				h("section.card", now, idle, spectator.root, side),
				card(tr("Recent results"), results),
			),
		],
		player !== me.id && actions(await subjectButtons.fill(scope, { player })),
	);
}
