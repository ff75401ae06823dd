// The top of the Race page: what is new, and my friends with one button each.
import { untilDown } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { button, link } from "../platform/widgets.js";
import { circle, followFriends } from "./circle.js";
import { showMyLink } from "./link.js";
import { noticeCards } from "./notices.js";
import { nextButton } from "./playing.js";
import { factsOf, foldingList, playerRow, steadyFew } from "./rows.js";

const FEW_FRIENDS = 5;

/** @param {Scope} scope */
export async function friendsAndNews(scope) {
	const [above, middle, below] = [h("div.stack"), h("div.stack"), h("div.stack")];
	const [folded, few, notices] = [foldingList(draw), steadyFew(FEW_FRIENDS), noticeCards(scope, draw)];

	function friendsCard() {
		const { friends, asked, blocked } = circle;
		const add = button(tr("Add a friend"), () => showMyLink(scope), ".slim");
		const manage = link(tr("Manage"), "/friends", ".plain.slim");
		if (!friends.length) {
			const words = asked.length
				? tr("Waiting for {n, plural, one {# friend} other {# friends}} to accept.", { n: asked.length })
				: tr("Race your friends, and keep the score.");
			return h("div.no-friends", h("p", words), asked.length + blocked.length > 0 && manage, add);
		}
		return h(
			"section.card.friends-card",
			h("header", h("h2", tr("Friends")), manage, add),
			folded(few(friends), friends, (friend) => playerRow(friend, factsOf(friend), nextButton(scope, friend))),
			h("p.quiet.small", tr("A duel is a race by turns: you play now, and they have a week to beat your time.")),
		);
	}
	function draw() {
		const { fresh, earlier } = notices();
		patch(above, fresh);
		patch(middle, friendsCard());
		patch(below, earlier);
	}
	// The rest of the page opens without a network.
	await Promise.race([followFriends(scope, draw).then(draw), untilDown()]);
	return [above, middle, below];
}
