// The devices that I play on: signing them out, and the code that adds one.
import { serverNow } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { h, patch } from "../platform/dom.js";
import { warningOfLinks } from "../platform/invitation.js";
import { shareableLink } from "../platform/links.js";
import { rich, tr } from "../platform/messages.js";
import { actions, announce, button, card, field, tag, toast } from "../platform/widgets.js";
import { clock, dateAndTime, sentences } from "../platform/words.js";
import { becomeByText, waysBack } from "./switching.js";

// The server knows it no more exactly.
const LATELY_MS = 3_600_000;

/** @param {Scope} scope @param {Device} device */
function deviceRow(scope, { id, name, seen_at, current }) {
	const label = name ?? tr("Other device");
	const act = current ? tr("Sign out this device") : tr("Sign out {device}", { device: label });
	async function signOut() {
		const cost = sentences(
			current && tr("You become a new guest here."),
			tr("To come back, it needs your recovery key, a passkey or a code."),
		);
		const question = current ? tr("Sign out this device?") : tr("Sign out {device}?", { device: label });
		if (await confirmed(scope, question, cost, tr("Sign out"))) await scope.askNow("sign_out", { device: id });
	}
	const seen =
		serverNow() - seen_at < LATELY_MS
			? tr("Seen within the hour")
			: tr("Last seen {time}", { time: dateAndTime(seen_at) });
	const out = Object.assign(button(tr("Sign out"), signOut, ".plain"), { ariaLabel: act });
	return h("li", h("div", h("bdi", label), current ? h("small", tag(tr("this device"))) : h("small.quiet", seen)), out);
}

/** The card, and what draws each state in it. @param {Scope} scope @returns {[HTMLElement, (state: Devices) => void]} */
export function devicesCard(scope) {
	const [list, shownCode] = [h("div.stack"), h("div.stack")];
	/** @type {Replies["device_code"] | undefined} */
	let offer;
	let known = Infinity;
	function drawCode() {
		const left = (offer?.expires_at ?? 0) - serverNow();
		patch(
			shownCode,
			left > 0 && [
				h("p.invite", h("code.device", offer?.code), h("span.quiet", clock(left))),
				h("p.quiet.small", rich("Enter it at {link}", { link: h("bdi", shareableLink("/signin")) })),
				warningOfLinks(),
			],
		);
	}
	async function getCode() {
		offer = await scope.askNow("device_code");
		drawCode();
		announce(tr("Your code is {code}.", { code: offer.code }));
	}
	/** @param {Devices} state */
	function draw({ devices }) {
		if (devices.length > known) toast(tr("Another device has signed in."));
		// A code is used up by one sign-in, and voided by any sign-out.
		if (devices.length !== known) offer = undefined;
		known = devices.length;
		const mineFirst = devices.toSorted((a, b) => +b.current - +a.current);
		patch(
			list,
			h(
				"p.quiet",
				tr(
					"You play on {n, plural, one {# device} other {# devices}}. A code adds one more, browser or terminal, and works once.",
					{ n: known },
				),
			),
			h(
				"ul.rows",
				mineFirst.map((device) => deviceRow(scope, device)),
			),
			actions(
				button(tr("Get a code"), getCode),
				known > 1 && button(tr("Sign the others out"), () => scope.askNow("sign_out_others")),
			),
		);
		drawCode();
	}
	scope.every(1000, drawCode);
	const entry = field(tr("Code from another device, or a recovery key"), tr("Use it"), (typed) =>
		becomeByText(scope, typed),
	);
	return [card(tr("Devices"), list, shownCode, entry, waysBack(scope)), draw];
}
