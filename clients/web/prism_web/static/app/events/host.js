// A host's controls, for a phone or a second window.
import { confirmed } from "../platform/dialogs.js";
import { h, patch } from "../platform/dom.js";
import { linkToSend } from "../platform/invitation.js";
import { plainCode } from "../platform/links.js";
import { rich, tr } from "../platform/messages.js";
import { redirect } from "../platform/router.js";
import { pagePath } from "../platform/site.js";
import { loadStyles } from "../platform/styles.js";
import { actions, button, card, link, nameOf, newTabLink, toast } from "../platform/widgets.js";
import { count, dotted } from "../platform/words.js";
import { followEvent, redrawn } from "./follow.js";
import { hostControls } from "./host-controls.js";
import { roster } from "./host-roster.js";
import { calendarButton, heading } from "./parts.js";
import { isIn } from "./seat.js";
import { ownAddress } from "./series.js";
import { format, localTime, playedAt, progress, schedule } from "./words.js";

const notAHost = redrawn("div.cover", (_, event) => [
	heading(event, tr("You are not a host")),
	h("p.quiet", tr("To host from this device, open the link that a host gets with “Add a host”.")),
	actions(link(tr("Go to the event"), `/e/${event.event}`, ".primary")),
]);

/** @param {Scope} scope @param {string} code */
function otherHosts(scope, code) {
	const offer = h("div.stack");
	let expiresAt = 0;
	async function makeKey() {
		const voids = tr("The link that you made before stops working.");
		if (expiresAt && !(await confirmed(scope, tr("Make a new link?"), voids, tr("Make it")))) return;
		const { key, expires_at } = await scope.askNow("event_host_key", { event: code });
		expiresAt = expires_at;
		patch(
			offer,
			linkToSend(`/e/${code}/host#${key}`, () => scope, tr("Scan to host")),
			h(
				"p.warn.small",
				tr("Don’t show it on the big screen: whoever opens it first is a host. It works once, until {time}.", {
					time: localTime(expires_at),
				}),
			),
		);
	}
	return card(
		tr("Another device"),
		h("p.quiet", tr("Host from your phone as well, or let someone help.")),
		actions(button(tr("Add a host"), makeKey)),
		offer,
	);
}

/** @type {EventPhase} */
function hosting(scope, first) {
	const code = first.event;
	const [header, controls, invitation] = [h("header"), h("section.card.controls"), h("section.card")];
	const players = roster(scope, first);
	const drawControls = hostControls(scope);
	/** @param {EventFrame} event */
	function draw(event) {
		const isOver = event.state === "finished";
		const finished = event.state === "running" && tr("players|{n} finished", { n: event.finished ?? 0 });
		patch(header, h("p.eyebrow", tr("Hosting")), h("h1", nameOf(event)), h("p.quiet", format(event)));
		patch(
			controls,
			h("h2", event.state === "lobby" && !event.next_at ? tr("Ready when you are") : progress(event)),
			h(
				"p.quiet",
				dotted(
					count(event.players, "player"),
					finished,
					!isOver && event.locked && tr("entry and nicknames are locked"),
				),
			),
			drawControls(event),
		);
		patch(
			invitation,
			h("h2", isOver ? tr("Results") : rich("Join with the code {code}", { code: h("b.code", code) })),
			h("p.quiet", event.state === "lobby" ? schedule(event) : playedAt(event)),
			linkToSend(ownAddress(event), isOver ? undefined : () => scope),
			actions(
				newTabLink(tr("Open the screen"), ownAddress(event, "/screen")),
				link(isOver ? tr("See the results") : isIn(event) ? tr("Go to my board") : tr("Play too"), ownAddress(event)),
				calendarButton(scope, event),
			),
		);
		players.draw(event);
	}
	const sides = [h("div.stack", controls, invitation, otherHosts(scope, code)), h("div.stack", players.root)];
	return { root: h("div.page", header, h("div.columns", sides)), draw };
}

/** @param {Scope} scope @param {string} event @param {string} key */
async function useKey(scope, event, key) {
	// A host who tries the link does not use it up.
	if (/** @type {EventFrame} */ (await scope.ask("watch", { event })).hosting) return;
	await scope.ask("event_cohost", { event, key });
	toast(tr("You are now a host of this event."));
}

/** @type {View} */
export async function hostView(scope, typed) {
	const code = plainCode(typed);
	const address = `/e/${encodeURIComponent(code)}/host`;
	const key = location.hash.match(/[\w-]+/)?.[0];
	if (key) await useKey(scope, code, key);
	if (pagePath() + location.hash !== address) return redirect(address);
	const following = followEvent(scope, code, "/host", (event) => [event.hosting ? hosting : notAHost]);
	return (await Promise.all([following, loadStyles("events/events")]))[0];
}
