// Rush in "How to play".
import { helpSection } from "../games/help.js";
import { rich, tr } from "../platform/messages.js";

export const rushHelp = () => ({
	dailyTime: tr(
		"Anybody could learn the answer first, so your time counts as at least 2 seconds for each move of par. A Rush of over 60 lowers that.",
	),
	afterDaily: helpSection(
		tr("Rush"),
		rich(
			"A <a>Rush</a> is three minutes of fresh boards, with no hints. Each scores its par, and a pour that raises Fewest costs 5 seconds. Your best of the day is ranked.",
			{ a: { href: "/rush" } },
		),
	),
});
