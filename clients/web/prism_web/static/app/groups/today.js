// Who in a group has played today's board.

import { overPar } from "../games/words.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { actions, card, link } from "../platform/widgets.js";
import { isMine, memberName, shortList } from "./rows.js";

/** @param {Member} member */
function progress({ played, begun, over_par }) {
	if (played) return h("b.good", "✓ ", over_par === null ? tr("unranked") : overPar(over_par));
	return h("span.quiet", begun ? tr("begun") : tr("not yet"));
}

/** @param {(player: Player) => Child} buttons @returns {LeagueSection} */
export function todaySection(buttons) {
	/** @param {Member[]} members */
	const list = (members) =>
		h(
			"ul.members",
			members.map((member) => h("li", memberName(member), buttons(member.player), progress(member))),
		);
	const shortened = shortList("today");
	return ({ members }, redraw) => {
		const played = members.filter((member) => member.played).length;
		const mine = members.find(isMine);
		const furthestFirst = members.toSorted((a, b) => +b.played - +a.played || +b.begun - +a.begun);
		return card(
			tr("Today: {played} of {members} played", { played, members: members.length }),
			shortened(furthestFirst, list, redraw),
			actions(!mine?.played && link(tr("Play today’s board"), "/", ".primary")),
		);
	};
}
