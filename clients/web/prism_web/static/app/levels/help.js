// Levels in "How to play".
import { helpSection } from "../games/help.js";
import { rich, tr } from "../platform/messages.js";

export const levelsHelp = () => ({
	beforeDaily: helpSection(
		tr("Levels"),
		rich(
			"There are <a>a thousand levels</a>, with no clock. You keep your best stars on each, and a reset puts all three within reach again.",
			{ a: { href: "/levels" } },
		),
	),
});
