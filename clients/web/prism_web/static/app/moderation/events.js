// The nicknames and events that a search finds, and what a moderator can do about them.
import { confirmed } from "../platform/dialogs.js";
import { h } from "../platform/dom.js";
import { askText } from "../platform/forms.js";
import { rich, tr } from "../platform/messages.js";
import { button, card, tag } from "../platform/widgets.js";
import { eventLink, subjectLink } from "./deeds.js";

/** Its name says what it is about. @param {string} label @param {string} subject @param {() => unknown} act */
const rowButton = (label, subject, act) =>
	Object.assign(button(label, act, ".plain"), { ariaLabel: `${label}: ${subject}` });

/** @param {ModerateEvent} act @param {ModNickname} found */
const nicknameRow = (act, { nickname, event, event_name, player }) =>
	h(
		"li",
		h(
			"div",
			h("b", h("bdi", nickname)),
			h("small.quiet", rich("{name}, in {event}", { name: subjectLink(player), event: eventLink(event, event_name) })),
		),
		rowButton(tr("Hide nickname"), nickname, () => act({ action: "hide_nickname", event, player: player.id })),
	);

/** @param {Scope} scope @param {ModerateEvent} act @param {ModEvent} found */
function eventRow(scope, act, { event, name, finished, host }) {
	const question = {
		title: tr("Rename {name}", { name }),
		label: tr("New name, or none to use its code"),
		verb: tr("Rename"),
	};
	const rename = () =>
		askText(scope, question, (typed) => act({ action: "rename_event", event, name: typed || undefined }));
	async function end() {
		const cost = rich("{name} ends for everybody, and does not repeat. This cannot be undone.", {
			name: h("bdi", name),
		});
		if (await confirmed(scope, tr("End this event now?"), cost, tr("End it")))
			await act({ action: "end_event", event });
	}
	return h(
		"li",
		h(
			"div",
			h("span", h("b", eventLink(event, name)), " ", finished && tag(tr("Finished"))),
			host && h("small.quiet", rich("Hosted by {name}", { name: subjectLink(host) })),
		),
		rowButton(tr("Rename"), name, rename),
		!finished && rowButton(tr("an event|End"), name, end),
	);
}

/** @param {Scope} scope @param {ModerateEvent} act @param {ModMatches} matches */
export const eventMatches = (scope, act, { nicknames = [], events = [] }) => [
	nicknames.length > 0 &&
		card(
			tr("Nicknames"),
			h(
				"ul.rows.matches",
				nicknames.map((found) => nicknameRow(act, found)),
			),
		),
	events.length > 0 &&
		card(
			tr("Events"),
			h(
				"ul.rows.matches",
				events.map((found) => eventRow(scope, act, found)),
			),
		),
];
