// All that a banned player can do: read why, take or erase their data, and leave the browser to somebody else.
import { ban, me } from "../../connection.js";
import { find, h } from "../../dom.js";
import { rich, tr } from "../../messages.js";
import { card, nameOf, page } from "../../widgets.js";
import { dateAndTime } from "../../words.js";
import { siteLinks } from "../site-links.js";
import { dataButtons } from "./my-data.js";
import { keyOrCodeForm, passkeyButton } from "./sign-in.js";
import { waysBack } from "./switching.js";

/** @type {View} */
export function bannedView(scope) {
	// Each of its links would lead back here.
	const menu = find("#top");
	menu.hidden = true;
	scope.cleanups.push(() => menu.removeAttribute("hidden"));
	return page(
		rich("{name} is banned", { name: nameOf(me) }),
		ban?.at
			? tr("Since {time}, this player cannot play here.", { time: dateAndTime(ban.at) })
			: tr("This player cannot play here."),
		ban?.note && h("p", rich("The reason given: “{note}”", { note: h("bdi", ban.note) })),
		siteLinks(),
		h(
			"div.columns",
			card(tr("Your data"), dataButtons(scope)),
			card(tr("Sign in as somebody else"), waysBack(scope), keyOrCodeForm(scope, passkeyButton(scope))),
		),
	);
}
