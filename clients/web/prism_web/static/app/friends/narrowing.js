// A leaderboard among me and my friends.
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { loadStyles } from "../platform/styles.js";
import { actions, button, card, link } from "../platform/widgets.js";

/** @param {Scope} scope @param {Leaderboard} state */
function friendsCard(scope, { members = 1 }) {
	const add = async () => (await import("./link.js")).showMyLink(scope);
	return card(
		tr("{n, plural, =0 {No friends yet} one {# friend} other {# friends}}", { n: members - 1 }),
		members === 1 && h("p.quiet", tr("Race your friends, and keep the score.")),
		actions(button(tr("Add a friend"), add), members > 1 && link(tr("beside play|Race"), "/race")),
	);
}

/** @param {Scope} scope @param {URLSearchParams} query @param {(changes: Choices) => string} address @returns {Promise<Narrowing>} */
export async function amongFriends(scope, query, address) {
	const isChosen = !!query.get("friends") && !query.get("group");
	if (isChosen) await loadStyles("friends/friends");
	return {
		choices: () => [[tr("Friends"), address({ group: "", friends: "1" }), isChosen]],
		card: (state) => state.friends && friendsCard(scope, state),
	};
}
