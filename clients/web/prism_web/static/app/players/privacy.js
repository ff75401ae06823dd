// The operator's privacy notice, or else our own account of what a server stores.
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { site } from "../platform/site.js";
import { contactLine } from "../platform/site-links.js";
import { fetchFile, fromRelease } from "../platform/upgrades.js";
import { actions, link } from "../platform/widgets.js";
import { sentences } from "../platform/words.js";

/** @type {[title: string, text: string][]} */
const DEFAULT_NOTICE = [
	[
		tr("On the server"),
		sentences(
			tr(
				"Your name, your games with the time of every pour, and your results, rating, drills, races, groups and events. For each device, its kind and when it was last seen. Your passkeys’ public keys, a hash of your recovery key, and any reports and moderators’ decisions that concern you.",
			),
			tr(
				"Also your friends, whom you have asked or blocked, your score against each rival, your duels and your notices.",
			),
		),
	],
	[
		tr("Your address"),
		tr(
			"The game keeps your network address in memory, to limit abuse, and logs it only when a limit on that address turns people away. The web server in front of it may keep a log. No email address is asked for, and nothing is sent to advertisers or trackers.",
		),
	],
	[
		tr("In this browser"),
		tr(
			"One cookie and some local storage, which keep you signed in and hold your settings, your latest games and pours that are not yet sent.",
		),
	],
	[
		tr("What others see"),
		sentences(
			tr(
				"Your name and your ranked results. Unless you make your games private, they also see your profile and your games, and links to those show your name and result in chat apps.",
			),
			tr(
				"Races and events show your name or nickname, your result and sometimes your pours, even if your games are private.",
			),
			tr(
				"Unless your games are private, friends see when you are online, whether you have played today, your level and your best Rush.",
			),
			tr("A duel shows your game to that friend. Whoever sent a challenge is told your name and who won."),
			tr(
				"Other players cannot look up who is behind a nickname, but moderators can. A round on today’s board also appears under your own name.",
			),
		),
	],
	[
		tr("How long"),
		sentences(
			tr(
				"Results stay until you delete your player. A guest who has finished nothing is deleted after a while. Backups keep what they had until they are replaced.",
			),
			tr(
				"Deleting your player also replaces the names that you gave to events and groups. Lobbies and events that nobody played go after 7 days. A banned player can still download and delete their data.",
			),
		),
	],
];

async function operatorsNotice() {
	const reply = await fetchFile("privacy.txt");
	return (await reply.text()).split(/\n\s*\n/).map((text) => h("p.as-typed", { dir: "auto" }, text));
}

/** @type {View} */
export const privacyView = async () =>
	h(
		"article.page.prose",
		h("h1", tr("Privacy")),
		site.has_notice
			? await fromRelease(operatorsNotice())
			: DEFAULT_NOTICE.map(([title, text]) => [h("h2", title), h("p", text)]),
		h("p", contactLine()),
		actions(link(tr("Export or delete your data"), "/settings")),
	);
