// Before other people are to know me by it, a made-up name is worth replacing.
import { me } from "../platform/connection.js";
import { askText } from "../platform/forms.js";
import { hasMadeUpName } from "../platform/invitation.js";
import { tr } from "../platform/messages.js";

/** The player who has been asked since the page loaded. Once is enough. */
let askedPlayer = "";

/** It returns once I have answered or skipped, and never if the scope closes. @param {Scope} scope */
export async function askRealName(scope) {
	if (!hasMadeUpName() || askedPlayer === me.id) return;
	askedPlayer = me.id;
	const question = {
		title: tr("What do your friends call you?"),
		lead: tr("So far you are {name}.", { name: me.name }),
		label: tr("Your name"),
		verb: tr("Save"),
		cancel: tr("Skip"),
		attributes: { required: true, autocomplete: "nickname" },
	};
	const dialog = askText(scope, question, (name) => scope.askNow("rename", { name }));
	await new Promise((done) => dialog.addEventListener("close", () => scope.open && done(null)));
}
