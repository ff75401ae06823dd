// Forms whose refusals stay beside them, since a phone's keyboard would cover a toast.
import { Refusal } from "./connection.js";
import { fill, h } from "./dom.js";
import { tr } from "./messages.js";
import { actions, button, oneAtATime } from "./widgets.js";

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
			complaint.scrollIntoView({ block: "nearest" });
		}
	}
	return h(spec, { onsubmit: oneAtATime(attempt) }, fields, complaint, actions(buttons));
}

/** @param {Attributes} attributes */
export const nicknameInput = (attributes) =>
	h("input", { dir: "auto", autocomplete: "off", spellcheck: "false", enterkeyhint: "go" }, attributes);

/**
 * Ask for a line of text until it is taken. The question is withdrawn if its scope closes.
 * @param {Scope} scope @param {TextQuestion} question @param {(text: string) => Promise<unknown>} save
 */
export function askText(scope, { title, lead, label, verb, cancel = tr("Cancel"), attributes = {} }, save) {
	const input = nicknameInput(attributes);
	const dialog = h("dialog.card", { "aria-label": title }, h("h2", title), lead && h("p", lead));
	dialog.onclose = () => dialog.remove();
	const buttons = [button(cancel, () => dialog.close()), h("button.button.primary", verb)];
	const submit = () => save(input.value.trim()).then(() => dialog.close());
	dialog.append(form("form.stack", h("label.labelled", label, input), buttons, submit));
	scope.cleanups.push(() => dialog.close());
	document.body.append(dialog);
	dialog.showModal();
	input.select();
	return dialog;
}

/** @param {Scope} scope @param {string} title @param {string} present @param {(nickname: string) => Promise<unknown>} save */
export const askNickname = (scope, title, present, save) =>
	askText(
		scope,
		{ title, label: tr("Nickname"), verb: tr("Save"), attributes: { value: present, required: true } },
		save,
	);

/** A note for the moderators, or for their log. @param {Scope} scope @param {Omit<TextQuestion, "attributes">} question @param {(note: string) => Promise<unknown>} save */
export const askNote = (scope, question, save) =>
	askText(scope, { ...question, attributes: { maxlength: 200, spellcheck: "true" } }, save);
