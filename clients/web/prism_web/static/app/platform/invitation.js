// What race, challenge and group invitations share: one press, with a newcomer's name, and the link to send.
import { me, requireOnline } from "./connection.js";
import { notice, share } from "./dialogs.js";
import { glyph, h } from "./dom.js";
import { linkWarning, shareableLink } from "./links.js";
import { tr } from "./messages.js";
import { qrCode } from "./qr.js";
import { saved } from "./store.js";
import { actions, button, oneAtATime, withWholeOptions } from "./widgets.js";

const QR_GLYPH = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z";

export const hasMadeUpName = () => saved.get("made-up-name") === me.name;

/** @param {Scope} scope @param {string} verb @param {() => unknown} accept */
export function acceptForm(scope, verb, accept) {
	/** @param {HTMLFormElement} form */
	async function submit(form) {
		const name = form.querySelector("input")?.value.trim();
		if (name) await scope.askNow("rename", { name });
		await accept();
	}
	const input = h("input", { placeholder: me.name, autocomplete: "nickname", dir: "auto", enterkeyhint: "go" });
	return h(
		"form.accept",
		{ onsubmit: oneAtATime(submit) },
		h("div.field", hasMadeUpName() && h("label", tr("Your name"), input)),
		actions(h("button.button.primary", verb)),
	);
}

/** What belongs under any link that is shown. */
export const warningOfLinks = () => linkWarning() && h("p.warn.small", withWholeOptions(linkWarning()));

/** @param {Scope} scope The code is taken down when this closes. @param {string} link @param {string} title */
async function showQr(scope, link, title) {
	await requireOnline();
	const code = await qrCode(link);
	if (!scope.open) return;
	const dialog = notice(
		title,
		h("span.scan", code, h("code", link), h("span.warn.small", withWholeOptions(linkWarning()))),
	);
	scope.cleanups.push(() => dialog.close());
}

/** @param {string} path @param {() => Scope} [qrScope] With this, a QR code is on offer too. */
export function linkToSend(path, qrScope, qrTitle = tr("Scan to join")) {
	const link = shareableLink(path);
	const qr = qrScope && button(glyph(QR_GLYPH), () => showQr(qrScope(), link, qrTitle), ".plain.show-qr");
	qr?.setAttribute("aria-label", tr("Show QR code"));
	return [
		h(
			"div.invite",
			h("code", link),
			qr,
			button(tr("Share link"), () => share(link)),
		),
		warningOfLinks(),
	];
}
