// Making, joining and leaving a group, and keeping a view of one true to my membership.
import { me, Refusal } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { h } from "../platform/dom.js";
import { acceptForm, linkToSend } from "../platform/invitation.js";
import { plainCode, withoutPunctuation } from "../platform/links.js";
import { rich, tr } from "../platform/messages.js";
import { go, redirect, render } from "../platform/router.js";
import { actions, button, card, field, link, nameOf, page } from "../platform/widgets.js";
import { sentences } from "../platform/words.js";
import { askRealName } from "../players/real-name.js";

/**
 * Gives my group with that code, if I am in it. The view is opened afresh when I join, leave or am removed, and moves
 * to the group's new address when its link is replaced.
 * @param {Scope} scope @param {string} code @param {(code: string) => string} addressOf
 * @param {(account: Account) => unknown} [draw]
 */
export async function followMembership(scope, code, addressOf, draw) {
	/** @type {Group | undefined} */
	let first;
	let isKnown = false;
	await scope.follow("account", {}, (account) => {
		const mine = account.groups.find((each) => (first ? each.id === first.id : each.group === plainCode(code)));
		if (!isKnown) [first, isKnown] = [mine, true];
		if (mine?.group === first?.group) return draw?.(account);
		return mine && first ? redirect(addressOf(mine.group)) : render();
	});
	return first;
}

/** @param {Scope} scope */
export const newGroupCard = (scope) =>
	card(
		tr("Make a group"),
		h("p.quiet", tr("A group has its own leaderboards and season table. Its link lets people in.")),
		field(tr("Group name"), tr("Create"), async (name) => {
			await askRealName(scope);
			go(`/group/${(await scope.askNow("group_create", { name })).group}`);
		}),
	);

/** @param {Scope} scope @param {string} group */
async function leave(scope, group) {
	const mine = (await scope.askNow("account")).groups.find((each) => each.group === group);
	const isLast = mine?.members === 1;
	const cost = isLast
		? tr("You are its last member, so the group is deleted and its link stops working.")
		: sentences(
				mine?.owner === me.id && tr("Whoever has been a member longest becomes its owner."),
				tr("Its link will let you back in, as long as it has a member."),
			);
	// What it costs depends on who else is in it, so the question is withdrawn when that changes.
	const asking = scope.child();
	asking.on("account", ({ groups }) => {
		const now = groups.find((each) => each.group === group);
		if ((now?.members === 1) !== isLast || now?.owner !== mine?.owner) asking.close();
	});
	const isSure = await confirmed(asking, tr("Leave this group?"), cost, isLast ? tr("Leave and delete") : tr("Leave"));
	asking.close();
	if (!isSure) return;
	await scope.askNow("group_leave", { group });
	go("/leaderboard", true);
}

/** The link that brings others in, and the way out. @param {Scope} scope @param {string} group @param {number} members */
export const groupCard = (scope, group, members) =>
	card(
		tr("{n, plural, one {# member} other {# members}}", { n: members }),
		h(
			"div.stack.group-link",
			linkToSend(`/group/${group}?by=${me.id}`, () => scope),
		),
		actions(button(tr("Leave the group"), () => leave(scope, group))),
	);

/** What any address of a group shows to one who is not in it. @type {View} */
export async function groupInvitation(scope, code, query) {
	const by = withoutPunctuation(query.get("by") ?? "") || undefined;
	const group = await scope.ask("group_invitation", { group: code, by }).catch((error) => {
		if (error instanceof Refusal && ["not_found", "forbidden"].includes(error.code)) return error;
		throw error;
	});
	if (group instanceof Refusal) {
		const waysOn = actions(link(tr("Today’s board"), "/", ".primary"), link(tr("Your groups"), "/leaderboard"));
		return page(tr("Can’t open this"), group.message, waysOn);
	}
	return h(
		"div.cover",
		h(
			"h1",
			group.inviter
				? rich("{name} invites you to {group}", { name: nameOf(group.inviter), group: nameOf(group) })
				: rich("You are invited to {group}", { group: nameOf(group) }),
		),
		h(
			"p.quiet",
			tr("A group of {n, plural, one {# player} other {# players}}, who rank among themselves on the daily board.", {
				n: group.members,
			}),
		),
		acceptForm(scope, tr("Join the group"), () => scope.askNow("group_join", { group: group.group }).then(render)),
	);
}
