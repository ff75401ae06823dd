// The recovery key and passkeys, which outlast any device. They have a page of their own, and a card in Settings.
import { me } from "../../connection.js";
import { confirmed, notice } from "../../dialogs.js";
import { h, patch } from "../../dom.js";
import { saveFile } from "../../downloads.js";
import { shareableLink } from "../../links.js";
import { actions, button, link, page, toast } from "../../widgets.js";
import { dateAndTime } from "../../words.js";
import { addPasskey, passkeysWork } from "./passkeys.js";

/** @param {Scope} scope @param {boolean} hasKey */
async function makeKey(scope, hasKey) {
	if (hasKey && !(await confirmed(scope, "Replace your key?", "The one that you have stops working.", "Replace it")))
		return;
	const { key } = await scope.askNow("recovery_key");
	const text = `Prism Sort recovery key of ${me.name}\n${key}\nEnter it at ${shareableLink("/signin")}\n`;
	const save = () => saveFile({ name: "prism-sort-key.txt", media_type: "text/plain", text });
	const dialog = notice("Your recovery key", [
		h("code.recovery-key", key),
		"Write it down, away from this device. It is not shown again, and whoever has it can play as you.",
	]);
	dialog.querySelector(".actions")?.prepend(button("Save as a file", save));
}

/** @param {Scope} scope @param {Passkey} passkey */
function passkeyRow(scope, { id, name, created_at, used_at }) {
	async function remove() {
		const cost = "It no longer signs you in. Devices that used it stay signed in.";
		if (await confirmed(scope, "Remove this passkey?", cost, "Remove"))
			await scope.askNow("passkey_remove", { passkey: id });
	}
	const when = used_at ? `Last used ${dateAndTime(used_at)}` : `Added ${dateAndTime(created_at)}`;
	return h(
		"li",
		h("div", h("bdi", name ? `Passkey from ${name}` : "Passkey"), h("small.quiet", when)),
		button("Remove", remove, ".plain"),
	);
}

/** @param {Scope} scope @param {Devices} ways */
export function waysToRecover(scope, { passkeys, key_made_at: madeAt }) {
	const add = () => addPasskey(scope).then(() => toast("Your passkey is added."));
	return [
		h(
			"p.quiet",
			madeAt
				? `Your recovery key was made on ${dateAndTime(madeAt)}.`
				: "A recovery key is a line to write down. It signs you in on any device.",
		),
		actions(button(madeAt ? "Replace my key" : "Make a recovery key", () => makeKey(scope, !!madeAt))),
		passkeysWork && [
			h("p.quiet", "A passkey does the same with your fingerprint, face or PIN."),
			actions(button("Add a passkey", add)),
		],
		passkeys.length > 0 &&
			h(
				"ul.rows",
				passkeys.map((passkey) => passkeyRow(scope, passkey)),
			),
	];
}

/** @type {View} */
export async function keepView(scope) {
	const [ways, done] = [h("section.card"), h("div.stack", { role: "status" })];
	await scope.follow("devices", {}, (state) => {
		patch(ways, waysToRecover(scope, state));
		const isSafe = !!state.key_made_at || state.passkeys.length > 0;
		patch(
			done,
			isSafe && [
				h("p.good", "You can get back in without this device."),
				actions(link("Today’s board", "/", ".primary")),
			],
		);
	});
	return page(
		"Keep your player safe",
		"So that a lost phone or a cleared browser does not end your streak.",
		ways,
		done,
	);
}
