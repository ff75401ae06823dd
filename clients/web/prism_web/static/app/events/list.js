// Lists of events: mine with a field for a code, and a group's.
import { confirmed } from "../platform/dialogs.js";
import { h, patch } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { addressOf, go } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { actions, button, card, field, link, nameOf, page, tag } from "../platform/widgets.js";
import { count } from "../platform/words.js";
import { ownAddress } from "./series.js";
import { localTime, schedule } from "./words.js";

/** @param {ListedEvent} event */
function when(event) {
	if (event.state === "finished") return localTime(event.at);
	return event.state === "lobby" ? schedule(event) || tr("Open to join") : tr("Under way");
}

/** @param {ListedEvent} event */
function entry(event) {
	const isToRun = event.hosting && event.state !== "finished";
	return h(
		"a.entry.event-entry",
		{ href: ownAddress(event, isToRun ? "/host" : "") },
		h(
			"strong",
			nameOf(event),
			" ",
			event.hosting && tag(tr("host")),
			" ",
			event.joined && tag(tr("joined")),
			" ",
			event.public && tag(tr("public")),
		),
		h(
			"small.quiet",
			`${when(event)} · ${count(event.rounds.length, "round")}`,
			event.group_name && [" · ", nameOf({ name: event.group_name })],
		),
	);
}

/**
 * Those to come and those that have ended, now and whenever the first change. Gives a way to read them again.
 * @param {Scope} scope @param {string | undefined} group @param {(coming: ListedEvent[], past: ListedEvent[]) => void} draw
 */
async function followLists(scope, group, draw) {
	let latest = 0;
	/** @param {Events} all */
	async function refresh(all) {
		const mine = ++latest;
		const asked = [group ? scope.ask("events", { group }) : all, scope.ask("events", { group, past: true })];
		const [coming, past] = await Promise.all(asked);
		if (mine === latest) draw(coming.events, past.events);
	}
	const follow = () => scope.ask("events", { follow: true }).then(refresh);
	// Replies have the same type as pushes, and `refresh` brings more of them.
	scope.on("events", (all) => "re" in all || refresh(all));
	scope.on("welcome", follow);
	await Promise.all([follow(), loadStyles("events/events")]);
	return follow;
}

/** @type {View} */
export async function eventsView(scope) {
	const lists = h("div.stack");
	await followLists(scope, undefined, (coming, past) =>
		patch(
			lists,
			card(tr("Coming"), h("div", coming.length ? coming.map(entry) : h("p.quiet", tr("Nothing is planned.")))),
			past.length > 0 && card(tr("Past"), h("div", past.map(entry))),
		),
	);
	const code = field(tr("Event code"), tr("Open"), (typed) => go(addressOf(typed, "/e/")), {
		autocapitalize: "characters",
	});
	return page(
		tr("Events"),
		tr("A whole room races the same boards, round by round."),
		h(
			"div.columns",
			h(
				"div.stack",
				card(tr("Join"), code),
				card(
					tr("verb|Host"),
					h("p.quiet", tr("For an office, a class or a stream, with a view for the big screen.")),
					actions(link(tr("Host an event"), "/host", ".primary")),
				),
			),
			lists,
		),
	);
}

const PAST_OF_A_GROUP = 5;

/** A card that fills itself in. @param {Scope} scope @param {string} group */
function groupEvents(scope, group) {
	const list = h("div");
	followLists(scope, group, (coming, past) =>
		patch(
			list,
			coming.length
				? coming.map(entry)
				: h("p.quiet", tr("Nothing is planned. Race the same boards together, once or every week.")),
			past.length > 0 && [h("h3.quiet.small", tr("Past")), past.slice(0, PAST_OF_A_GROUP).map(entry)],
		),
	);
	return card(tr("Events"), list, actions(link(tr("Host an event"), `/host?group=${group}`)));
}

/** For a group's owner. It shows only while something is listed. @param {Scope} scope @param {string} group */
function listedEvents(scope, group) {
	const root = h("div.stack");
	/** @param {ListedEvent} event */
	function row(event) {
		async function unlist() {
			const cost = rich("{name} goes on for those who have its code, but the group no longer sees it listed.", {
				name: nameOf(event),
			});
			if (!(await confirmed(scope, tr("Take it off the list?"), cost, tr("Take off")))) return;
			await scope.askNow("event_unlist", { event: event.event, group });
			await (await following)();
		}
		const ariaLabel = `${tr("Take off")}: ${event.name}`;
		return h("li", h("div", entry(event)), Object.assign(button(tr("Take off"), unlist, ".plain"), { ariaLabel }));
	}
	const following = followLists(scope, group, (coming, past) => {
		const listed = [...coming, ...past.slice(0, PAST_OF_A_GROUP)];
		patch(root, listed.length > 0 && card(tr("Events"), h("ul.rows", listed.map(row))));
	});
	return root;
}

/** @param {Scope} scope @param {string} group @param {boolean} isManaging */
export const leagueEvents = (scope, group, isManaging) => (isManaging ? listedEvents : groupEvents)(scope, group);
