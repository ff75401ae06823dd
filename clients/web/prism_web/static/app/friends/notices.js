// My notices on the Race page, each with its one action. Those that are drawn have been read.
import { isDown } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { button, link } from "../platform/widgets.js";
import { dotted } from "../platform/words.js";
import { profileLink } from "../players/profile-link.js";
import { friendButton } from "./adding.js";
import { friendOf, isRequest } from "./circle.js";
import { myNotices } from "./inbox.js";
import { duelButton, nextButton } from "./playing.js";
import { foldingList } from "./rows.js";
import { resultWords } from "./words.js";

const FEW_NOTICES = 3;
// Their ids must fit in one frame.
const READ_AT_ONCE = 100;

/** What it says, and its action. @param {Scope} scope @param {Notice} notice @returns {[Child, Child]} */
function partsOf(scope, notice) {
	const { kind, by, game, race, won, duel, size } = notice;
	const [name, friend] = [profileLink(by), friendOf(by.id)];
	if (isRequest(notice)) return [rich("{name} wants to be friends", { name }), friendButton(scope, by, ".primary")];
	if (kind === "friend") return [rich("{name} is now your friend", { name }), friend && nextButton(scope, friend)];
	if (kind === "duel")
		return [rich("Your turn against {name}", { name }), link(tr("Play"), `/challenge/${game}`, ".primary")];
	const words = race
		? [resultWords(notice, name), " · ", h("a", { href: `/race/${race}` }, tr("race|See it"))]
		: resultWords(notice, name);
	if (!friend) return [words, friendButton(scope, by)];
	const isOwedAnother = won === false && !friend.duels?.length;
	return [words, isOwedAnother && duelButton(scope, friend, duel ? tr("Next duel") : tr("Rematch"), size)];
}

/** @param {Scope} scope @param {Notice} notice */
function noticeRow(scope, notice) {
	const [words, action] = partsOf(scope, notice);
	async function dismiss() {
		const cost = tr("It ends with no winner, and the score stays as it is.");
		if (notice.kind !== "duel" || (await confirmed(scope, tr("Decline this duel?"), cost, tr("Decline"))))
			await scope.askNow("notice_dismiss", { notice: notice.notice });
	}
	const cross = button("✕", dismiss, ".plain.cross");
	cross.ariaLabel = dotted(notice.kind === "result" || notice.accepted ? tr("Dismiss") : tr("Decline"), notice.by.name);
	return h("li", h("p", words), action, cross);
}

/**
 * Gives the way to draw them. Those that were new during this visit are `fresh`, as is a request, which shows nowhere else.
 * @param {Scope} scope @param {() => unknown} redraw
 */
export function noticeCards(scope, redraw) {
	/** In the order in which they were first drawn, so that a new one moves no other. @type {Set<string>} */
	const freshIds = new Set();
	/** @type {Set<string>} */
	const marked = new Set();
	const folded = foldingList(redraw);
	let showsEarlier = false;
	function toggle() {
		showsEarlier = !showsEarlier;
		redraw();
	}
	/** @param {Notice[]} drawn */
	function markRead(drawn) {
		const unread = drawn.filter(({ read, notice }) => !read && !marked.has(notice));
		const notices = unread.slice(0, READ_AT_ONCE).map(({ notice }) => notice);
		if (document.hidden || isDown() || !notices.length) return;
		for (const id of notices) marked.add(id);
		scope.ask("notices_read", { notices });
	}
	scope.listen("visibilitychange", redraw);
	return () => {
		// An invitation has its line at the top, and its button in the list of friends.
		const listed = myNotices.filter(({ kind }) => kind !== "invite");
		for (const each of listed) if (!each.read) freshIds.add(each.notice);
		for (const each of listed) if (isRequest(each)) freshIds.add(each.notice);
		const fresh = [...freshIds].flatMap((id) => myNotices.find(({ notice }) => notice === id) ?? []);
		const earlier = listed.filter(({ notice }) => !freshIds.has(notice));
		/** @type {Notice[]} */
		const drawn = myNotices.filter(({ kind }) => kind === "invite");
		/** @param {Notice} notice */
		function row(notice) {
			drawn.push(notice);
			return noticeRow(scope, notice);
		}
		const list = folded(fresh.slice(0, FEW_NOTICES), fresh, row);
		const toggler = button(tr("Earlier notices"), toggle, ".plain.slim");
		toggler.ariaExpanded = `${showsEarlier}`;
		markRead(drawn);
		return {
			fresh: fresh.length > 0 && h("section.card.notices", { "aria-label": tr("Notices") }, list),
			earlier: earlier.length > 0 && [
				h("div.actions", toggler),
				showsEarlier && h("div.card.notices", h("ul.rows.friends", earlier.map(row))),
			],
		};
	};
}
