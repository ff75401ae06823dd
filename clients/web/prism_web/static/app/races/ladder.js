// The house bots: the ladder on the Race page, and a page for each.

import { SIZES } from "../games/words.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { keepPlace, redirect } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { actions, button, card, choice, tag } from "../platform/widgets.js";
import { dotted, tagWord } from "../platform/words.js";
import { botFace } from "./bot-face.js";
import { mayLeaveLobby } from "./warnings.js";

/** By strength, from 1. */
const WAYS = [
	tr("Takes its time, and goes a long way wrong before it turns back."),
	tr("Pours first and thinks later, so it is forever undoing."),
	tr("Never hurries and never stops, like a clock."),
	tr("Thinks, makes four quick moves, and thinks again."),
	tr("Stares at the board for ages, then sorts it in one burst."),
	tr("Very fast, and hardly ever wrong."),
];

/** @param {HouseBot} bot */
const ratingOf = ({ rating }) => tr("Rating {rating}", { rating: `${rating}` });

/** @param {HouseBot} bot */
export const introduction = (bot) =>
	h(
		"div.stack",
		{ style: "gap:.2rem" },
		h("h2", botFace(bot, "2rem"), " ", h("bdi", bot.name), tag(tagWord("bot")), tag(bot.rating)),
		h("p.quiet", WAYS[bot.strength - 1]),
	);

/** The countdown that follows takes the page to the race. @param {Scope} scope @param {HouseBot} bot @param {() => string} size */
const raceButton = (scope, { name, strength }, size) =>
	button(
		tr("Race {name}", { name }),
		async () => (await mayLeaveLobby(scope)) && scope.askNow("race_bot", { strength, size: size() }),
		".primary",
	);

/** @param {Ladder} ladder @param {HouseBot} chosen */
const rungs = ({ bots, beaten }, chosen) =>
	h(
		"ol.rungs",
		bots.map((bot) => {
			const isBeaten = beaten.includes(bot.strength);
			const label = dotted(`${bot.name} (${tagWord("bot")})`, ratingOf(bot), isBeaten && tr("Beaten"));
			return h(
				"li",
				h(
					"a",
					{
						href: `/bot/${bot.strength}`,
						class: isBeaten && "beaten",
						"aria-label": label,
						"aria-current": bot === chosen,
					},
					botFace(bot, "2.25rem"),
					h("bdi", bot.name),
				),
			);
		}),
	);

/** @param {Scope} scope */
const loadLadder = async (scope) => (await Promise.all([scope.ask("ladder"), loadStyles("races/ladder")]))[0];

/** @param {Scope} scope */
export async function ladderCard(scope) {
	const ladder = await loadLadder(scope);
	const next = ladder.bots[ladder.next - 1];
	return card(
		ladder.beaten.length === ladder.bots.length ? tr("You have beaten every bot") : tr("Bots"),
		rungs(ladder, next),
		h("p.quiet", WAYS[next.strength - 1]),
		actions(
			raceButton(scope, next, () => "medium"),
			h("span.quiet.small.terms", dotted(SIZES.medium, tr("race|rated"))),
		),
	);
}

/** @type {View} */
export async function botView(scope, strength, query) {
	const ladder = await loadLadder(scope);
	const bot = ladder.bots.find((each) => `${each.strength}` === strength);
	if (!bot) return redirect(`/bot/${ladder.next}`);
	let size = Object.keys(SIZES).find((each) => each === query.get("size")) ?? "medium";
	return h(
		"div.cover.bot-page",
		botFace(bot, "clamp(3rem, 16vh, 8rem)"),
		h("h1", h("bdi", bot.name), " ", tag(tagWord("bot"))),
		h("p", WAYS[bot.strength - 1]),
		h("p.quiet", dotted(ratingOf(bot), ladder.beaten.includes(bot.strength) && tr("Beaten"))),
		choice(tr("Board"), SIZES, size, (chosen) => {
			size = chosen;
			keepPlace({ size });
		}),
		actions(raceButton(scope, bot, () => size)),
		h("p.quiet.small", tr("This race changes your rating.")),
		rungs(ladder, bot),
	);
}
