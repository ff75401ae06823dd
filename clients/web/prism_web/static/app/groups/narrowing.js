// A leaderboard among the members of one of my groups.
import { h, patch } from "../platform/dom.js";
import { plainCode } from "../platform/links.js";
import { tr } from "../platform/messages.js";
import { link, nameOf, tabs } from "../platform/widgets.js";
import { followMembership, groupCard, groupInvitation, newGroupCard } from "./membership.js";

/** @param {Scope} scope @param {URLSearchParams} query @param {(changes: Choices) => string} address @returns {Promise<Narrowing>} */
export async function amongGroup(scope, query, address) {
	const { group, offset, around } = Object.fromEntries(query);
	const groupTabs = h("div");

	/** @param {Account} account */
	function drawGroups({ groups }) {
		/** @type {[Child, string, boolean][]} */
		const links = [{ name: tr("Everyone"), group: "" }, ...groups].map((each) => [
			nameOf(each),
			address({ group: each.group }),
			each.group === plainCode(group ?? ""),
		]);
		patch(groupTabs, groups.length > 0 && tabs(tr("Groups"), links));
	}

	if (!group) await scope.follow("account", {}, drawGroups);
	else if (!(await followMembership(scope, group, (code) => address({ group: code, offset, around }), drawGroups)))
		return { instead: await groupInvitation(scope, group, query) };
	return {
		links: [groupTabs, group && link(tr("League"), `/group/${plainCode(group)}`)],
		card: (state) => (state.group ? groupCard(scope, state.group, state.members ?? 1) : newGroupCard(scope)),
	};
}
