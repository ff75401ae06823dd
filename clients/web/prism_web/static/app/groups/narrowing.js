// A leaderboard among the members of one of my groups.
import { plainCode } from "../platform/links.js";
import { tr } from "../platform/messages.js";
import { link, nameOf } from "../platform/widgets.js";
import { followMembership, groupCard, groupInvitation, newGroupCard } from "./membership.js";

/**
 * @param {Scope} scope @param {URLSearchParams} query @param {(changes: Choices) => string} address
 * @param {() => unknown} redraw @returns {Promise<Narrowing>}
 */
export async function amongGroup(scope, query, address, redraw) {
	const { group, offset, around } = Object.fromEntries(query);
	/** @type {Group[]} */
	let mine = [];

	/** @param {Account} account */
	function drawGroups({ groups }) {
		mine = groups;
		redraw();
	}

	if (!group) await scope.follow("account", {}, drawGroups);
	else if (!(await followMembership(scope, group, (code) => address({ group: code, offset, around }), drawGroups)))
		return { instead: await groupInvitation(scope, group, query) };
	return {
		choices: () =>
			mine.map((each) => [
				nameOf(each),
				address({ group: each.group, friends: "" }),
				each.group === plainCode(group ?? ""),
			]),
		links: group && link(tr("League"), `/group/${plainCode(group)}`),
		card: (state) => (state.group ? groupCard(scope, state.group, state.members ?? 1) : newGroupCard(scope)),
	};
}
