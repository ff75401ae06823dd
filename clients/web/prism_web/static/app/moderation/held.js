// My held and removed results: why, and asking a moderator to look.
import { MODES } from "../games/modes.js";
import { kindName } from "../games/words.js";
import { h, patch } from "../platform/dom.js";
import { askNote } from "../platform/forms.js";
import { rich, tr } from "../platform/messages.js";
import { saved } from "../platform/store.js";
import { actions, button, card, link, page } from "../platform/widgets.js";
import { date, dateAndTime, dotted, nameIn, sentences } from "../platform/words.js";

const REASONS = {
	too_fast: tr("It was faster than we think a hand can pour."),
	metronome: tr("Its pours came as evenly as a metronome’s beat."),
	moderator: tr("A moderator has held it."),
};
const LOOKS = {
	asked: tr("You have asked for a look. The answer will show here."),
	upheld: tr("A moderator has looked, and it stays held."),
};
const REMOVED = tr("A moderator has removed it from the leaderboards.");
const LOOKS_AT_REMOVED = { ...LOOKS, upheld: tr("You asked for a look, and this is the answer.") };

/** @param {HeldResult} result */
function titleOf({ day, at, kind }) {
	if (MODES[kind]) return dotted(kindName({ kind }), dateAndTime(at));
	return day ? date(day) : tr("A race, held on {time}", { time: dateAndTime(at) });
}

/** @param {HeldResult} result */
function whatStillCounts({ day, kind }) {
	return MODES[kind]?.chain?.words.ifHeld ?? (!!day && tr("Your streak still counts it."));
}

/** @param {Scope} scope @param {HeldResult} result */
function heldCard(scope, result) {
	const { game, reason, look, removed, note, kind } = result;
	const question = {
		title: tr("Ask for a look"),
		lead: tr("A moderator watches the game. You can ask once."),
		label: tr("Anything they should know? (optional)"),
		verb: tr("Ask"),
	};
	const ask = () => askNote(scope, question, (note) => scope.askNow("appeal", { game, note }));
	return card(
		titleOf(result),
		h("p", sentences(removed ? REMOVED : nameIn(REASONS, reason), whatStillCounts(result))),
		note && h("p", rich("The reason given: “{note}”", { note: h("bdi", note) })),
		h("p.quiet", { role: "status" }, look !== "not_asked" && nameIn(removed ? LOOKS_AT_REMOVED : LOOKS, look)),
		actions(
			look === "not_asked" && button(tr("Ask for a look"), ask, ".primary"),
			link(tr("Review"), MODES[kind]?.chain?.page(game) ?? `/review/${game}`),
		),
	);
}

/** @type {View} */
export async function heldView(scope) {
	const [lead, list] = [h("span"), h("div.stack")];
	await scope.follow("account", {}, ({ held = [] }) => {
		const latestHeld = held.find(({ removed }) => !removed);
		const removedGames = held.filter(({ removed }) => removed).map(({ game }) => game);
		saved.set("held-seen", latestHeld?.game ?? "");
		saved.set("removed-seen", removedGames.sort().at(-1) ?? "");
		patch(lead, latestHeld && tr("A held result is labelled, ranks after the others and changes no rating."));
		patch(
			list,
			held.map((result) => heldCard(scope, result)),
			!held.length && h("p", tr("No result of yours is held or removed.")),
		);
	});
	return page(tr("Held or removed results"), lead, list);
}
