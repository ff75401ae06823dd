// The ways into a race: a quick match, an invitation, a ghost or a bot.

import { Board } from "../games/board.js";
import { boardName, COLOURS, SIZES } from "../games/words.js";
import { keepAwake } from "../platform/awake.js";
import { me, requireOnline, send } from "../platform/connection.js";
import { fill, h, patch } from "../platform/dom.js";
import { acceptForm } from "../platform/invitation.js";
import { rich, tr } from "../platform/messages.js";
import { addressOf, go, redirect, render } from "../platform/router.js";
import { actions, button, card, choice, field, link, nameOf, page, tag } from "../platform/widgets.js";
import { clock, dotted, nameIn, sentences, tagWord } from "../platform/words.js";
import { challengeParts, raceLead } from "./hooks.js";
import { introduction, ladderCard } from "./ladder.js";
import { ratedWord, WHY_UNRATED } from "./rating-words.js";
import { mayLeaveLobby, mayRace } from "./warnings.js";

/** @type {View} */
export async function raceMenuView(scope) {
	/** @type {{ size?: string, goal?: string, seats?: number }} */
	const wanted = {};
	async function invite() {
		if (await mayLeaveLobby(scope)) go(`/race/${(await scope.askNow("race_create", wanted)).race}`);
	}
	const seats = Object.fromEntries([..."2345678"].map((number) => [number, number]));
	return page(
		tr("Race"),
		null,
		await Promise.all([raceLead.fill(scope), ladderCard(scope)]),
		h("p.quiet", tr("The same board at the same moment, and no hints. A race on today’s board counts as your daily.")),
		choice(tr("Board"), { "": tr("Today’s"), ...SIZES }, "", (size) => (wanted.size = size || undefined)),
		h(
			"div.columns.three",
			card(
				tr("Quick match"),
				h("p.quiet", tr("Meet someone near your rating. If nobody is about, race a bot or a recorded game.")),
				actions(button(tr("Find a rival"), () => go(`/match${wanted.size ? `?size=${wanted.size}` : ""}`), ".primary")),
			),
			card(
				tr("By link"),
				choice(tr("Seats"), seats, "2", (number) => (wanted.seats = Number(number))),
				choice(
					tr("Winner"),
					{ sort: tr("First to sort"), par: tr("First on par") },
					"sort",
					(goal) => (wanted.goal = goal),
				),
				actions(button(tr("Make an invite link"), invite, ".primary")),
			),
			card(
				tr("Invited?"),
				h("p.quiet", tr("Enter the code or link that you were sent, to join or to watch.")),
				field(tr("Race code"), tr("Open"), (typed) => go(addressOf(typed, "/race/")), { autocapitalize: "characters" }),
				h(
					"p.quiet.small",
					rich("An event’s code works too. More than eight of you? <a>Events</a>", { a: { href: "/e" } }),
				),
			),
		),
	);
}

/** @param {Offer} offer */
function ghostWords({ shortened_ms: shortened, ...offer }) {
	const values = {
		moves: offer.moves ?? 0,
		time: clock(offer.time_ms ?? 0),
		shortened: clock(shortened ?? 0),
	};
	const pace = shortened
		? tr(
				"{moves, plural, one {# move} other {# moves}} in {time}. Its long pauses are cut, so it finishes in {shortened}.",
				values,
			)
		: tr("{moves, plural, one {# move} other {# moves}} in {time}, replayed at its own pace.", values);
	return dotted(boardName(offer), pace);
}

/** The countdown that follows takes the page to the race. @param {Scope} scope @param {HouseBot} bot @param {string} [size] */
function houseBot(scope, bot, size) {
	const race = () => scope.askNow("race_bot", size ? { size, strength: bot.strength } : {});
	return h(
		"div.card",
		h("p.quiet", tr("Nobody yet; still looking.")),
		introduction(bot),
		actions(button(tr("Race {name}", { name: bot.name }), race, ".primary")),
		h("p.quiet.small", size ? tr("This race changes your rating.") : WHY_UNRATED.daily),
	);
}

/** @param {Scope} scope @param {Offer} offer @param {Player} player */
const replay = (scope, offer, player) =>
	h(
		"div.card",
		h("h2", nameOf(player), tag(tagWord("ghost")), tag(ratedWord(false))),
		h("p", sentences(tr("A recording of a real game."), ghostWords(offer))),
		actions(button(tr("Race the replay"), () => scope.askNow("race_ghost", { game: offer.game }))),
	);

/** @param {Size} size */
const meeting = (size) =>
	h(
		"div.card",
		h("p", tr("Someone else is waiting, but today’s board would not match you. A fresh board would.")),
		actions(button(dotted(tr("Race them"), nameIn(SIZES, size)), () => go(`/match?size=${size}`, true), ".primary")),
	);

/** @param {Player} bot @param {() => unknown} accept */
const declaredBot = (bot, accept) =>
	h(
		"div.card",
		h("h2", nameOf(bot), tag(tagWord("bot"))),
		h("p", tr("Another player’s program is waiting. Racing it changes no rating.")),
		actions(button(tr("Race this program"), accept)),
	);

/** @type {View} */
export async function matchView(scope, _, query) {
	const size = query.get("size") ?? undefined;
	await requireOnline();
	if (!(await mayRace(scope, !size))) return redirect("/race");
	keepAwake(scope);
	const [stakes, waited, offers] = [h("span"), h("span"), h("div.stack", { role: "status" })];
	const root = h(
		"div.cover.from-top",
		h("div.seeking", h("i"), h("i"), h("i")),
		h("h1", tr("Finding a rival")),
		h("p.quiet", size ? nameIn(SIZES, size) : tr("Today’s board"), " · ", stakes, waited),
		actions(button(tr("Cancel"), () => go("/race", true))),
		offers,
	);
	const [searching, began] = [scope.child(), Date.now()];
	// Once this search has stopped, a cancel would end the one that took it over.
	scope.cleanups.unshift(() => searching.open && send({ t: "race_cancel" }));
	const wanted = { size, bots: false };
	async function takeBot() {
		wanted.bots = true;
		await searching.askNow("race_find", wanted);
		patch(offers, h("p.quiet", tr("Still looking. A program will do.")));
	}
	searching.on("offer", (offer) =>
		patch(
			offers,
			offer.house_bot && houseBot(scope, offer.house_bot, size),
			offer.meet_on && meeting(offer.meet_on),
			offer.player && replay(scope, offer, offer.player),
			offer.declared_bot && declaredBot(offer.declared_bot, takeBot),
		),
	);
	searching.on("unqueued", ({ race }) => {
		searching.close();
		if (race) return go(`/race/${race}`, true);
		fill(
			root,
			h("h1", tr("This search has stopped")),
			h("p.quiet", tr("Another tab or device of yours took it over, or cancelled it.")),
			actions(button(tr("Search here"), render, ".primary"), link(tr("Back"), "/race")),
		);
	});
	searching.every(500, () => patch(waited, clock(Date.now() - began)));
	const { unrated } = await searching.keep("race_find", wanted);
	fill(stakes, ratedWord(!unrated), " · ");
	return root;
}

/** @type {View} */
export async function challengeView(scope, game, query) {
	const ghost = { game, run: Number(query.get("run")) };
	const offer = await scope.ask("challenge", ghost);
	const note = h("p.quiet.small");
	let isDaily = false;
	await scope.follow("today", {}, (today) => {
		isDaily = offer.day === today.day && !today.finished;
		patch(
			note,
			sentences(
				offer.duel && tr("You race their replay once, and the faster time wins the duel."),
				tr("A replay is a recording of a real game. Racing one changes no rating."),
				isDaily && tr("This is today’s board, so the race counts as your daily."),
			),
		);
	});
	const race = async () => (await mayRace(scope, isDaily)) && scope.askNow("race_ghost", ghost);
	const sender = offer.player?.id !== me.id && offer.player;
	const name = sender && nameOf(sender);
	const title = offer.duel ? rich("Your turn against {name}", { name }) : rich("{name} challenges you", { name });
	return h(
		"div.cover",
		h("h1", sender ? title : tr("Race your own replay")),
		h(
			"p",
			sentences(ghostWords(offer), !!offer.run && tr("That was attempt {n} at this board.", { n: offer.run + 1 })),
		),
		offer.size && COLOURS[offer.size] && new Board().cover(COLOURS[offer.size]).root,
		acceptForm(scope, tr("Race the replay"), race),
		note,
		sender && (await challengeParts.fill(scope, sender)),
	);
}
