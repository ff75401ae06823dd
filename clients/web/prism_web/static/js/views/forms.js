// Forms whose refusals stay beside them, since a phone's keyboard would cover a toast.
import { Refusal } from "../../connection.js";
import { fill, h } from "../../dom.js";
import { actions, button, oneAtATime } from "../../widgets.js";

/** @param {string} spec @param {Child} fields @param {Child} buttons @param {() => unknown} submit */
export function form(spec, fields, buttons, submit) {
	const complaint = h("p.bad.complaint", { role: "alert" });
	async function attempt() {
		fill(complaint);
		try {
			await submit();
		} catch (error) {
			if (!(error instanceof Refusal)) throw error;
			fill(complaint, error.message);
		}
	}
	return h(spec, { onsubmit: oneAtATime(attempt) }, fields, complaint, actions(buttons));
}

/** @param {Attributes} attributes */
export const nicknameInput = (attributes) =>
	h("input", { dir: "auto", autocomplete: "off", spellcheck: "false", enterkeyhint: "go" }, attributes);

/**
 * Ask for a nickname until one is taken. The question is withdrawn if its scope closes.
 * @param {Scope} scope @param {string} title @param {string} present @param {(nickname: string) => Promise<unknown>} save
 */
export function askNickname(scope, title, present, save) {
	const input = nicknameInput({ value: present, required: true });
	const dialog = h("dialog.card", { "aria-label": title }, h("h2", title));
	dialog.onclose = () => dialog.remove();
	const buttons = [button("Cancel", () => dialog.close()), h("button.button.primary", "Save")];
	const submit = () => save(input.value.trim()).then(() => dialog.close());
	dialog.append(form("form.stack", h("label.labelled", "Nickname", input), buttons, submit));
	scope.cleanups.push(() => dialog.close());
	document.body.append(dialog);
	dialog.showModal();
	input.select();
}
