// All that a banned player can do: read why, take or erase their data, and leave the browser to somebody else.
import { ban, me } from "../platform/connection.js";
import { elementAt, h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { siteLinks } from "../platform/site-links.js";
import { card, nameOf, page } from "../platform/widgets.js";
import { dateAndTime } from "../platform/words.js";
import { dataButtons } from "./my-data.js";
import { keyOrCodeForm, passkeyButton } from "./sign-in.js";
import { waysBack } from "./switching.js";

/** @type {View} */
export function bannedView(scope) {
	// Each of its links would lead back here.
	const menu = elementAt("#top");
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
