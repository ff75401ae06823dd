// My held results: why each is held, and asking a moderator to look.
import { h, patch } from "../dom.js";
import { saved } from "../store.js";
import { actions, button, card, link, page } from "../widgets.js";
import { date, dateAndTime, nameIn } from "../words.js";
import { askNote } from "./forms.js";

const REASONS = {
	too_fast: "It was faster than we think a hand can pour.",
	metronome: "Its pours came as evenly as a metronome’s beat.",
	moderator: "A moderator has held it.",
};
const LOOKS = {
	asked: "You have asked for a look. The answer will show here.",
	upheld: "A moderator has looked, and it stays held.",
};

/** @param {Scope} scope @param {HeldResult} result */
function heldCard(scope, { game, day, reason, at, look }) {
	const question = {
		title: "Ask for a look",
		lead: "A moderator watches the replay. You can ask once.",
		label: "Anything they should know? (optional)",
		verb: "Ask",
	};
	const ask = () => askNote(scope, question, (note) => scope.askNow("appeal", { game, note }));
	return card(
		day ? date(day) : `A race, held on ${dateAndTime(at)}`,
		h("p", nameIn(REASONS, reason)),
		h("p.quiet", { role: "status" }, look !== "not_asked" && nameIn(LOOKS, look)),
		actions(look === "not_asked" && button("Ask for a look", ask, ".primary"), link("Review", `/review/${game}`)),
	);
}

/** @type {View} */
export async function heldView(scope) {
	const list = h("div.stack");
	await scope.follow("account", {}, ({ held = [] }) => {
		saved.set("held-seen", held[0]?.game ?? "");
		patch(
			list,
			held.map((result) => heldCard(scope, result)),
			!held.length && h("p", "No result of yours is held."),
		);
	});
	return page(
		"Held results",
		"A held result is labelled, ranks after the others and changes no rating. Your streak still counts it.",
		list,
	);
}
