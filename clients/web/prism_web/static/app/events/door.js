// An event for those who are not in it: one field and one press to join, and the standings to watch.
import { me, requireOnline } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { h, patch } from "../platform/dom.js";
import { form, nicknameInput } from "../platform/forms.js";
import { tr } from "../platform/messages.js";
import { actions, link, nameOf } from "../platform/widgets.js";
import { count, sentences } from "../platform/words.js";
import { redrawn } from "./follow.js";
import { calendarButton, heading, hostLink } from "./parts.js";
import { join } from "./seat.js";
import { lastResultsLink } from "./series.js";
import { leaders } from "./standings.js";
import { dailyRoundAhead, format, progress, schedule } from "./words.js";

/** What I was last called in an event, to offer in the next of its series. */
export const lastNickname = { player: "", name: "" };

/** Never my own name, which a nickname is there to keep from the room. */
function suggestedNickname() {
	const { player, name } = lastNickname;
	return player === me.id && name.toLowerCase() !== me.name.toLowerCase() ? name : "";
}

/** Ask first if a round would start my daily over. @param {Scope} scope @param {EventFrame} event */
async function mayJoin(scope, event) {
	const round = dailyRoundAhead(event);
	if (!round) return true;
	const { game, finished } = await scope.askNow("today");
	const moves = game && !finished && (await scope.ask("resume", { game })).moves;
	if (!moves) return true;
	const cost = sentences(
		tr("Round {round} is on today’s board, so it takes back your {moves, plural, one {# move} other {# moves}}.", {
			round,
			moves,
		}),
		tr("Your clock keeps running, and moves taken back can decide a tie."),
	);
	return confirmed(scope, tr("Start today’s board over?"), cost, tr("Join anyway"));
}

/** What a round on today's board means, while one is to come. @param {EventFrame} event */
function dailyNote(event) {
	const round = event.rounds.indexOf("daily") + 1;
	if (!round || round < event.round || (round === event.round && event.state === "break")) return;
	return [
		h("strong", tr("Round {round} is the daily board, so its result also appears under your own name.", { round })),
		" ",
		tr("It counts as your daily, unless you have sorted it. If you have seen it before, a finish scores only 200."),
	];
}

/** @param {EventFrame} event */
function note({ locked, full, me: row, left, state }) {
	if (locked && !row) return tr("The host has locked this event. You can watch it.");
	if (full && !row) return tr("This event is full. You can watch it.");
	if (left) return row ? tr("You have left. Your points stay.") : tr("You have left.");
	return state === "running" && tr("It has begun. You join the round that is running.");
}

/** @type {EventPhase} */
export function door(scope, first) {
	let event = first;
	const input = nicknameInput({
		value: suggestedNickname(),
		placeholder: tr("Empty for a made-up one"),
		"data-focus": "true",
	});
	// Typing replaces the suggestion.
	input.onfocus = () => input.select();
	const field = h("div.field", h("label", tr("Nickname"), input));
	async function submit() {
		await requireOnline();
		const nickname = (!field.hidden && input.value.trim()) || undefined;
		if (await mayJoin(scope, event)) await join(event.event, nickname);
	}
	const entry = form("form.accept", field, h("button.button.primary", tr("Join")), submit);
	const [above, below] = [h("div.stack"), h("div.stack")];
	/** @param {EventFrame} latest */
	function draw(latest) {
		event = latest;
		entry.hidden = !!(event.locked || event.full) && !event.me;
		field.hidden = !!(event.me || event.made_up_names || event.nickname_fixed);
		patch(
			above,
			h("header", h("p.eyebrow", tr("Event {code}", { code: event.event })), h("h1", nameOf(event))),
			h("p.quiet", format(event)),
			h("p.quiet", event.state === "lobby" && schedule(event)),
			h("p.quiet.small", !entry.hidden && dailyNote(event)),
			h("p.quiet", !entry.hidden && !event.me && event.made_up_names && tr("You get a made-up nickname.")),
		);
		patch(
			below,
			h("p.warn.note", { role: "status" }, note(event)),
			h("p", h("strong", progress(event)), ` · ${count(event.players, "player")}`),
			actions(
				link(tr("Just watch"), `/e/${event.event}/screen`, ".plain"),
				calendarButton(scope, event, ".plain"),
				lastResultsLink(event),
				hostLink(event),
			),
			event.state !== "lobby" && leaders(event, 10),
		);
	}
	return { root: h("div.cover.from-top", above, entry, below), draw };
}

export const removed = redrawn("div.cover", (_, event) => [
	heading(event, tr("The host has removed you")),
	h("p.quiet", tr("Only a host can let you back in.")),
	actions(link(tr("Today’s board"), "/", ".primary"), hostLink(event)),
]);
