// What race, challenge and group invitations share: one press, with a newcomer's name, and the link to send.
import { me } from "../connection.js";
import { share } from "../dialogs.js";
import { h } from "../dom.js";
import { saved } from "../store.js";
import { actions, button, oneAtATime } from "../widgets.js";

/** @param {Scope} scope @param {string} verb @param {() => unknown} accept */
export function acceptForm(scope, verb, accept) {
	/** @param {HTMLFormElement} form */
	async function submit(form) {
		const name = form.querySelector("input")?.value.trim();
		if (name) await scope.askNow("rename", { name });
		await accept();
	}
	const isNewcomer = saved.get("made-up-name") === me.name;
	const input = h("input", { placeholder: me.name, autocomplete: "nickname", dir: "auto", enterkeyhint: "go" });
	return h(
		"form.accept",
		{ onsubmit: oneAtATime(submit) },
		h("div.field", isNewcomer && h("label", "Your name", input)),
		actions(h("button.button.primary", verb)),
	);
}

/** @param {string} path */
export function linkToSend(path) {
	const address = location.origin + path;
	return h(
		"div.invite",
		h("code", address),
		button("Share link", () => share(address)),
	);
}
