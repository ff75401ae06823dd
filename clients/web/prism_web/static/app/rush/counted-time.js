// What a daily's result and its leaderboards say of a time that only a better Rush can lower.
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { link } from "../platform/widgets.js";
import { clock } from "../platform/words.js";

/** If my time ranks as more than it was, and a Rush can still lower it. @param {Game} game @param {Standing} standing */
export function rushOffer({ day }, { today, leaderboard }) {
	if (!leaderboard?.rush_to_beat || today?.day !== day) return;
	const values = { time: clock(leaderboard.me?.counted_ms ?? 0), score: leaderboard.rush_to_beat };
	return h(
		"p.small.rush-offer",
		tr("Quick! It counts as {time} until you beat {score} in a Rush.", values),
		link(tr("after naming it|Play Rush"), "/rush"),
	);
}

export const whyCountedAsMore = () =>
	rich("* Sorted faster, but counted as this: a quicker time needs a better <a>Rush</a>.", { a: { href: "/rush" } });
