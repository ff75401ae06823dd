// The devices that I play on: signing them out, and the code that adds one.
import { serverNow } from "../../connection.js";
import { confirmed } from "../../dialogs.js";
import { h, patch } from "../../dom.js";
import { shareableLink } from "../../links.js";
import { actions, announce, button, card, field, tag, toast } from "../../widgets.js";
import { clock, count, dateAndTime } from "../../words.js";
import { warningOfLinks } from "../invitation.js";
import { becomeByText, waysBack } from "./switching.js";

// The server knows it no more exactly.
const LATELY_MS = 3_600_000;

/** @param {Scope} scope @param {Device} device */
function deviceRow(scope, { id, name, seen_at, current }) {
	const label = name ?? "Other device";
	async function signOut() {
		const cost = `${current ? "You become a new guest here. " : ""}To come back, it needs your recovery key, a passkey or a code.`;
		if (await confirmed(scope, `Sign out ${current ? "this device" : label}?`, cost, "Sign out"))
			await scope.askNow("sign_out", { device: id });
	}
	const seen = serverNow() - seen_at < LATELY_MS ? "Seen within the hour" : `Last seen ${dateAndTime(seen_at)}`;
	const out = Object.assign(button("Sign out", signOut, ".plain"), {
		ariaLabel: `Sign out ${current ? "this device" : label}`,
	});
	return h("li", h("div", h("bdi", label), current ? h("small", tag("this device")) : h("small.quiet", seen)), out);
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
				h("p.quiet.small", "Enter it at ", h("bdi", shareableLink("/signin"))),
				warningOfLinks(),
			],
		);
	}
	async function getCode() {
		offer = await scope.askNow("device_code");
		drawCode();
		announce(`Your code is ${offer.code}.`);
	}
	/** @param {Devices} state */
	function draw({ devices }) {
		if (devices.length > known) toast("Another device has signed in.");
		// A code is used up by one sign-in, and voided by any sign-out.
		if (devices.length !== known) offer = undefined;
		known = devices.length;
		const mineFirst = devices.toSorted((a, b) => +b.current - +a.current);
		patch(
			list,
			h("p.quiet", `You play on ${count(known, "device")}. A code adds one more, browser or terminal, and works once.`),
			h(
				"ul.rows",
				mineFirst.map((device) => deviceRow(scope, device)),
			),
			actions(
				button("Get a code", getCode),
				known > 1 && button("Sign the others out", () => scope.askNow("sign_out_others")),
			),
		);
		drawCode();
	}
	scope.every(1000, drawCode);
	const entry = field("Code from another device, or a recovery key", "Use it", (typed) => becomeByText(scope, typed));
	return [card("Devices", list, shownCode, entry, waysBack(scope)), draw];
}
