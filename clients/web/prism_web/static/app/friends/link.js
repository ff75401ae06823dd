// My link, by which anybody can ask to be my friend, and the page that it opens.
import { me, requireOnline } from "../platform/connection.js";
import { share } from "../platform/dialogs.js";
import { fill, h, patch } from "../platform/dom.js";
import { acceptForm, warningOfLinks } from "../platform/invitation.js";
import { shareableLink } from "../platform/links.js";
import { rich, tr } from "../platform/messages.js";
import { qrCode } from "../platform/qr.js";
import { site } from "../platform/site.js";
import { actions, button, link, nameOf } from "../platform/widgets.js";
import { askRealName } from "../players/real-name.js";
import { followFriends, friendOf, isRequest, tieTo } from "./circle.js";
import { myNotices } from "./inbox.js";
import { nextButton } from "./playing.js";
import { scoreWords } from "./words.js";

/** @param {Child} [otherButton] */
async function myLink(otherButton) {
	const address = shareableLink(`/friend/${me.id}`);
	const send = () => share(`${tr("Be my friend at {site}, and race me:", { site: site.name })} ${address}`);
	return [
		h("p", tr("Send them your link, or let them scan it.")),
		h("div.scan.small", await qrCode(address), h("code", address), warningOfLinks()),
		actions(otherButton, button(tr("Share link"), send, ".primary")),
	];
}

/** @param {Scope} scope */
export async function showMyLink(scope) {
	await requireOnline();
	await askRealName(scope);
	const title = tr("Add a friend");
	const dialog = h("dialog.card.my-link", { "aria-label": title }, h("h2", title));
	fill(dialog, ...dialog.children, await myLink(button(tr("Close"), () => dialog.close())));
	if (!scope.open) return;
	const whileOpen = scope.child();
	whileOpen.cleanups.push(() => dialog.remove());
	dialog.onclose = () => whileOpen.close();
	// Somebody has scanned it, and their request is under this.
	const before = myNotices.filter(isRequest).length;
	whileOpen.on("notices", () => myNotices.filter(isRequest).length > before && dialog.close());
	document.body.append(dialog);
	dialog.showModal();
}

/** @type {View} */
export async function friendLinkView(scope, id) {
	await scope.ask("account");
	if (id === me.id) return h("div.cover", h("h1", tr("Add a friend")), await myLink(link(tr("Your friends"), "/race")));
	const score = await scope.ask("head_to_head", { player: id });
	const { player } = score;
	const root = h("div.cover");
	const name = () => nameOf(player);
	const todaysBoard = (look = "") => link(tr("Today’s board"), "/", look);

	function content() {
		const [tie, friend] = [tieTo(id), friendOf(id)];
		if (friend)
			return [
				h("h1", rich("{name} is now your friend", { name: name() })),
				h("p.quiet", scoreWords(friend)),
				actions(nextButton(scope, friend), link(tr("Your friends"), "/race")),
			];
		if (tie === "blocked")
			return [h("h1", rich("You have blocked {name}", { name: name() })), actions(link(tr("Manage"), "/friends"))];
		if (tie === "asked")
			return [
				h("h1", rich("You have asked {name}", { name: name() })),
				h("p.quiet", tr("Once they accept, you will find them under Race.")),
				actions(todaysBoard(".primary")),
			];
		return [
			h(
				"h1",
				tie === "asking"
					? rich("{name} wants to be friends", { name: name() })
					: rich("Be friends with {name}?", { name: name() }),
			),
			h("p.quiet", tr("Friends race live or by turns, and keep the score. They see when you are online.")),
			acceptForm(scope, tie === "asking" ? tr("Accept") : tr("Add friend"), () =>
				scope.askNow("friend_add", { player: id }),
			),
		];
	}
	function draw() {
		patch(root, content());
		const told = myNotices.find(({ accepted, read, by }) => accepted && !read && by.id === id);
		if (told && !document.hidden) scope.ask("notices_read", { notices: [told.notice] });
	}
	await followFriends(scope, draw);
	draw();
	return root;
}
