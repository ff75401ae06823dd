import { ask, serverNow } from "../connection.js";
import { h, patch } from "../dom.js";
import { setSound, soundIsOn } from "../game/sound.js";
import { saved } from "../store.js";
import { actions, announce, button, card, choice, confirmed, field, page, toast } from "../widgets.js";
import { clock, count } from "../words.js";

export function applyTheme() {
	document.documentElement.style.colorScheme = saved.get("theme") ?? "";
}

/** @param {string} theme */
function setTheme(theme) {
	saved.set("theme", theme);
	applyTheme();
}

async function download() {
	const { next, games, account, created_at, stats, revealed_days, races } = /** @type {any} */ (await ask("export"));
	for (let after = next; after; ) {
		const more = await ask("export", { after });
		games.push(...more.games);
		after = more.next;
	}
	const text = JSON.stringify({ account, created_at, stats, revealed_days, races, games }, null, 1);
	const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
	h("a", { href, download: "prism-sort.json" }).click();
}

async function erase() {
	const cost = "Your name, games, streak and rating are erased for good.";
	if (await confirmed("Delete everything?", cost, "Delete me")) await ask("delete_me");
}

/** @param {string} code */
async function signIn(code) {
	const cost = "This browser leaves its present player, and can only return with a code from another device.";
	if (await confirmed("Become that player?", cost, "Sign in")) await ask("hello", { code });
}

/** @type {View} */
export async function settingsView(scope) {
	const [devices, shownCode] = [h("div.stack"), h("div.stack")];
	/** @type {Replies["device_code"] | undefined} */
	let offer;
	function drawCode() {
		const left = (offer?.expires_at ?? 0) - serverNow();
		patch(shownCode, left > 0 && h("p.invite", h("code.device", offer?.code), h("span.quiet", clock(left))));
	}
	async function getCode() {
		offer = await scope.ask("device_code");
		drawCode();
		announce(`Your code is ${offer.code}.`);
	}
	/** @param {Account} account */
	const drawDevices = (account) =>
		patch(
			devices,
			h(
				"p.quiet",
				`You play on ${count(account.devices, "device")}. A code adds one more, browser or terminal, and works once.`,
			),
			actions(
				button("Get a code", getCode),
				account.devices > 1 && button("Sign the others out", () => scope.ask("sign_out_others")),
			),
		);
	/** @param {string} name */
	const rename = async (name) => toast(`You are now ${(await scope.ask("rename", { name })).player.name}.`);
	const account = await scope.keep("account");
	drawDevices(account);
	scope.on("account", drawDevices);
	scope.every(1000, drawCode);
	return page(
		"Settings",
		"There is no password: this browser holds your key.",
		h(
			"div.columns",
			card(
				"You",
				field("Name", "Save", rename, { value: account.player.name, dir: "auto" }),
				choice("Your games", { "": "Can be watched", on: "Private" }, account.private ? "on" : "", (on) =>
					ask("set_private", { private: !!on }),
				),
			),
			card(
				"Look and sound",
				choice("Theme", { "": "System", light: "Light", dark: "Dark" }, saved.get("theme") ?? "", setTheme),
				choice("Sound", { "": "Off", on: "On" }, soundIsOn() ? "on" : "", (on) => setSound(!!on)),
			),
			card("Devices", devices, shownCode, field("Code from another device", "Use it", signIn)),
			card(
				"Your data",
				h("p.quiet", "Take a copy of all that the server holds about you, or erase it."),
				actions(button("Export", download), button("Delete me", erase, ".bad")),
			),
		),
	);
}
