// The ways into a race: a quick match, an invitation, a ghost or a bot.

import { send } from "../connection.js";
import { h, patch } from "../dom.js";
import { Board } from "../game/board.js";
import { go } from "../router.js";
import { actions, button, card, choice, field, nameOf, page, tag } from "../widgets.js";
import { boardName, COLOURS, clock, count, SIZES } from "../words.js";

/** @type {View} */
export async function raceMenuView(scope) {
	/** @type {{ size?: string, goal?: string, seats?: number }} */
	const wanted = {};
	const invite = async () => go(`/race/${(await scope.ask("race_create", wanted)).race}`);
	const seats = Object.fromEntries([..."2345678"].map((number) => [number, number]));
	return page(
		"Race",
		"The same board at the same moment, and no hints. On today’s board, the race is your daily game.",
		choice("Board", { "": "Today’s", ...SIZES }, "", (size) => (wanted.size = size || undefined)),
		h(
			"div.columns.three",
			card(
				"Quick match",
				h("p.quiet", "Meet someone near your rating. If nobody is about, race a ghost or a bot."),
				actions(
					button("Find a rival", () => go(`/match${wanted.size ? `?size=${wanted.size}` : ""}`), ".primary"),
					button("Race a bot", () => scope.ask("race_bot", { size: wanted.size })),
				),
			),
			card(
				"With friends",
				choice("Seats", seats, "2", (number) => (wanted.seats = Number(number))),
				choice("Winner", { sort: "First to sort", par: "First on par" }, "sort", (goal) => (wanted.goal = goal)),
				actions(button("Make an invite link", invite, ".primary")),
			),
			card(
				"Invited?",
				h("p.quiet", "Enter the code or link that you were sent, to take a seat or to watch."),
				field("Race code", "Open", (code) => go(`/race/${encodeURIComponent(code.split("/").pop() ?? "")}`)),
			),
		),
	);
}

/** The countdown that follows takes the page to the race. @param {Scope} scope @param {Offer} offer @param {string} [size] */
const offered = (scope, offer, size) =>
	!offer.player
		? [
				h("p", "A bot can stand in. It errs and undoes as people do."),
				actions(button("Race the bot", () => scope.ask("race_bot", { size }), ".primary")),
			]
		: [
				h("h2", nameOf(offer.player), tag("ghost")),
				h(
					"p",
					`${boardName(offer)}: ${count(offer.moves ?? 0, "move")} in ${clock(offer.time_ms ?? 0)}, replayed at its own pace.`,
				),
				actions(button("Race the ghost", () => scope.ask("race_ghost", { game: offer.game }), ".primary")),
			];

/** @type {View} */
export async function matchView(scope, _, query) {
	const size = query.get("size") ?? undefined;
	const waited = h("span");
	const standIn = h("div.stack", { role: "status" });
	const began = Date.now();
	scope.cleanups.push(() => send({ t: "race_cancel" }));
	scope.on("offer", (offer) =>
		patch(standIn, h("div.card", h("p.quiet", "Nobody yet; still looking."), offered(scope, offer, size))),
	);
	scope.every(500, () => patch(waited, clock(Date.now() - began)));
	await scope.keep("race_find", { size });
	return h(
		"div.cover",
		h("div.seeking", h("i"), h("i"), h("i")),
		h("h1", "Finding a rival"),
		h("p.quiet", size ? SIZES[/** @type {Size} */ (size)] : "Today’s board", " · ", waited),
		standIn,
		actions(button("Cancel", () => go("/race", true))),
	);
}

/** @type {View} */
export async function challengeView(scope, game) {
	const [offer, today] = await Promise.all([scope.ask("challenge", { game }), scope.ask("today")]);
	return h(
		"div.cover",
		h("h1", "You are challenged"),
		offer.size && new Board().cover(COLOURS[offer.size]).root,
		h("div.card", offered(scope, offer)),
		h(
			"p.quiet.small",
			"A ghost is a recording of a real game. Racing one changes no rating.",
			offer.day === today.day && !today.finished && " This is today’s board, so the race is your daily game.",
		),
	);
}
