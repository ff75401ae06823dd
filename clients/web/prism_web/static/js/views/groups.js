// Making, joining and leaving a group.
import { me } from "../connection.js";
import { confirmed } from "../dialogs.js";
import { h } from "../dom.js";
import { withoutPunctuation } from "../links.js";
import { go } from "../router.js";
import { actions, button, card, field, nameOf } from "../widgets.js";
import { count } from "../words.js";
import { acceptForm, linkToSend } from "./invitation.js";

/** @param {Group} group */
const open = ({ group }, replace = false) => go(`/leaderboard?group=${group}`, replace);

/** @param {Scope} scope */
export const newGroupCard = (scope) =>
	card(
		"Among friends",
		h("p.quiet", "A group has its own leaderboards. Its link lets people in."),
		field("Group name", "Create", async (name) => open(await scope.askNow("group_create", { name }))),
	);

/** @param {Scope} scope @param {string} group @param {number} members */
export function groupCard(scope, group, members) {
	async function leave() {
		const isLast = members === 1;
		const cost = isLast
			? "You are its last member, so the group is deleted and its link stops working."
			: "Its link will let you back in, as long as it has a member.";
		if (!(await confirmed(scope, "Leave this group?", cost, isLast ? "Leave and delete" : "Leave"))) return;
		await scope.askNow("group_leave", { group });
		go("/leaderboard", true);
	}
	return card(
		count(members, "member"),
		linkToSend(`/group/${group}?by=${me.id}`),
		actions(button("Leave the group", leave)),
	);
}

/** @type {View} */
export async function groupView(scope, code, query) {
	const by = withoutPunctuation(query.get("by") ?? "") || undefined;
	const [group, account] = await Promise.all([
		scope.ask("group_invitation", { group: code, by }),
		scope.ask("account"),
	]);
	if (account.groups.some((mine) => mine.group === group.group)) open(group, true);
	const join = async () => open(await scope.askNow("group_join", { group: group.group }), true);
	return h(
		"div.cover",
		h("h1", group.inviter ? [nameOf(group.inviter), " invites you to "] : "You are invited to ", nameOf(group)),
		h("p.quiet", `A group of ${count(group.members, "player")}, who rank among themselves on the daily board.`),
		acceptForm(scope, "Join the group", join),
	);
}
