import { ask, requireOnline } from "../connection.js";
import { confirmed } from "../dialogs.js";
import { h, patch } from "../dom.js";
import { saveFile } from "../downloads.js";
import { setSound, soundIsOn } from "../game/sound.js";
import { saved } from "../store.js";
import { setTheme } from "../theme.js";
import { actions, button, card, choice, field, page, toast } from "../widgets.js";
import { devicesCard } from "./access/devices.js";
import { waysToRecover } from "./access/keep.js";

async function download() {
	await requireOnline();
	const { t, re, next, games, ...rest } = /** @type {any} */ (await ask("export"));
	for (let after = next; after; ) {
		const more = await ask("export", { after });
		games.push(...more.games);
		after = more.next;
	}
	const text = JSON.stringify({ ...rest, games }, null, 1);
	saveFile({ name: "prism-sort.json", media_type: "application/json", text });
}

/** @param {Scope} scope */
async function erase(scope) {
	const cost = "Your name, games, streak and rating are erased for good.";
	if (await confirmed(scope, "Delete everything?", cost, "Delete me")) await scope.askNow("delete_me");
}

/** @type {View} */
export async function settingsView(scope) {
	const [privacy, recovery, nameNote] = [h("div"), h("div.stack"), h("p.quiet.small")];
	const [devices, drawDevices] = devicesCard(scope);
	/** @param {string} name */
	const rename = async (name) => toast(`You are now ${(await scope.askNow("rename", { name })).player.name}.`);
	const nameField = field("Name", "Save", rename, { dir: "auto" });
	/** @type {Account | undefined} */
	let shown;
	function drawPrivacy() {
		// A refusal must put the choice back.
		const setPrivate = (/** @type {string} */ on) =>
			scope.askNow("set_private", { private: !!on }).finally(drawPrivacy);
		patch(
			privacy,
			choice("Your games", { "": "Can be watched", on: "Private" }, shown?.private ? "on" : "", setPrivate),
		);
	}
	await scope.follow("account", {}, (account) => {
		// Only a new name replaces what is being typed.
		if (account.player.name !== shown?.player.name)
			Object.assign(nameField.elements[0], { value: account.player.name });
		shown = account;
		patch(nameNote, account.name_locked && "A moderator chose your name, and only a moderator can change it.");
		drawPrivacy();
	});
	await scope.follow("devices", {}, (ways) => {
		drawDevices(ways);
		patch(recovery, waysToRecover(scope, ways));
	});
	return page(
		"Settings",
		"There is no password: this browser remembers you.",
		h(
			"div.columns",
			card("You", nameField, nameNote, privacy),
			card(
				"Look and sound",
				choice("Theme", { "": "System", light: "Light", dark: "Dark" }, saved.get("theme") ?? "", setTheme),
				choice("Sound", { "": "Off", on: "On" }, soundIsOn() ? "on" : "", (on) => setSound(!!on)),
			),
			card("If you lose this device", recovery),
			devices,
			card(
				"Your data",
				h("p.quiet", "Take a copy of all that the server holds about you, or erase it."),
				actions(
					button("Export", download),
					button("Delete me", () => erase(scope), ".bad"),
				),
			),
		),
	);
}
