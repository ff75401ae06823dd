// My held results: why each is held, and asking a moderator to look.
import { h, patch } from "../platform/dom.js";
import { askNote } from "../platform/forms.js";
import { tr } from "../platform/messages.js";
import { saved } from "../platform/store.js";
import { actions, button, card, link, page } from "../platform/widgets.js";
import { date, dateAndTime, nameIn } from "../platform/words.js";

const REASONS = {
	too_fast: tr("It was faster than we think a hand can pour."),
	metronome: tr("Its pours came as evenly as a metronome’s beat."),
	moderator: tr("A moderator has held it."),
};
const LOOKS = {
	asked: tr("You have asked for a look. The answer will show here."),
	upheld: tr("A moderator has looked, and it stays held."),
};

/** @param {Scope} scope @param {HeldResult} result */
function heldCard(scope, { game, day, reason, at, look }) {
	const question = {
		title: tr("Ask for a look"),
		lead: tr("A moderator watches the replay. You can ask once."),
		label: tr("Anything they should know? (optional)"),
		verb: tr("Ask"),
	};
	const ask = () => askNote(scope, question, (note) => scope.askNow("appeal", { game, note }));
	return card(
		day ? date(day) : tr("A race, held on {time}", { time: dateAndTime(at) }),
		h("p", nameIn(REASONS, reason)),
		h("p.quiet", { role: "status" }, look !== "not_asked" && nameIn(LOOKS, look)),
		actions(
			look === "not_asked" && button(tr("Ask for a look"), ask, ".primary"),
			link(tr("Review"), `/review/${game}`),
		),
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
			!held.length && h("p", tr("No result of yours is held.")),
		);
	});
	return page(
		tr("Held results"),
		tr("A held result is labelled, ranks after the others and changes no rating. Your streak still counts it."),
		list,
	);
}
