import { requireOnline } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { LANGUAGES } from "../platform/language.js";
import { tr } from "../platform/messages.js";
import { siteLinks } from "../platform/site-links.js";
import { buzzIsOn, setSound, soundIsOn } from "../platform/sound.js";
import { saved } from "../platform/store.js";
import { setTheme } from "../platform/theme.js";
import { actions, card, choice, field, link, page, toast } from "../platform/widgets.js";
import { devicesCard } from "./devices.js";
import { followWaysIn, waysToRecover } from "./keep.js";
import { dataButtons } from "./my-data.js";

const canBuzz = "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** @param {string} setting */
const saving = (setting) => (/** @type {string} */ value) => saved.set(setting, value);

/** Messages are put together as their modules load, so another language takes a new page. */
function languageChoice() {
	const chosen = saved.get("language") ?? "";
	const options = Object.entries({ "": tr("Same as the browser"), ...LANGUAGES }).map(([code, name]) =>
		h("option", { value: code, lang: code || null, selected: code === chosen }, name),
	);
	const select = h("select", options);
	async function choose() {
		const code = select.value;
		// Until it has worked, since a refusal must put the choice back.
		select.value = chosen;
		await requireOnline();
		saved.set("language", code);
		location.reload();
	}
	select.onchange = choose;
	return h("label.labelled", h("span", tr("Language")), select);
}

/** @type {View} */
export async function settingsView(scope) {
	const [privacy, recovery, nameNote] = [h("div"), h("div.stack"), h("p.quiet.small")];
	const signIn = actions();
	const [devices, drawDevices] = devicesCard(scope);
	/** @param {string} name */
	const rename = async (name) =>
		toast(tr("You are now {name}.", { name: (await scope.askNow("rename", { name })).player.name }));
	const nameField = field(tr("Name"), tr("Save"), rename, { dir: "auto" });
	/** @type {Account | undefined} */
	let shown;
	let unanswered = 0;
	/** The choice stays as made until it is answered, and a refusal puts it back. @param {string} on */
	async function setPrivate(on) {
		unanswered++;
		try {
			await scope.askNow("set_private", { private: !!on });
		} finally {
			unanswered--;
			drawPrivacy();
		}
	}
	function drawPrivacy() {
		if (unanswered) return;
		patch(
			privacy,
			choice(tr("Your games"), { "": tr("Can be watched"), on: tr("Private") }, shown?.private ? "on" : "", setPrivate),
		);
	}
	await scope.follow("account", {}, (account) => {
		// Only a new name replaces what is being typed.
		if (account.player.name !== shown?.player.name)
			Object.assign(nameField.elements[0], { value: account.player.name });
		shown = account;
		patch(nameNote, account.name_locked && tr("A moderator chose your name, and only a moderator can change it."));
		patch(signIn, link(account.recoverable ? tr("Sign in as somebody else") : tr("I have played before"), "/signin"));
		drawPrivacy();
	});
	await followWaysIn(scope, (ways) => {
		drawDevices(ways);
		patch(recovery, waysToRecover(scope, ways));
	});
	return page(
		tr("Settings"),
		tr("There is no password: this browser remembers you."),
		h(
			"div.columns",
			card(tr("You"), nameField, nameNote, privacy, signIn),
			card(
				tr("Look and sound"),
				languageChoice(),
				choice(
					tr("Theme"),
					{ "": tr("System"), light: tr("Light"), dark: tr("Dark") },
					saved.get("theme") ?? "",
					setTheme,
				),
				choice(tr("Sound"), { "": tr("Off"), on: tr("On") }, soundIsOn() ? "on" : "", (on) => setSound(!!on)),
				canBuzz && choice(tr("Vibration"), { off: tr("Off"), "": tr("On") }, buzzIsOn() ? "" : "off", saving("buzz")),
				choice(tr("Clock in practice"), { off: tr("Off"), "": tr("On") }, saved.get("clock") ?? "", saving("clock")),
			),
			card(tr("If you lose this device"), recovery),
			devices,
			card(
				tr("Your data"),
				h("p.quiet", tr("Take a copy of all that the server holds about you, or erase it.")),
				dataButtons(scope),
			),
		),
		siteLinks(),
	);
}
