import { overPar } from "../games/words.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { listOf } from "../platform/words.js";

/** How many players finished how far over par, with my bar marked. @param {Leaderboard} leaderboard */
export function distribution({ distribution: counts, me, par }) {
	if (!counts || !par) return null;
	const mine = me?.moves && !me.mark && Math.min(10, me.moves - par);
	return h(
		"div.bars",
		{
			role: "img",
			"aria-label": tr("Players by moves: {list}", { list: listOf(counts.map((n, over) => `${overPar(over)}: ${n}`)) }),
		},
		counts.map((players, over) =>
			h(
				over === mine ? "div.mine" : "div",
				players || "",
				h("i", { style: `--share:${players / Math.max(...counts)}` }),
				over < 10 ? overPar(over) : "10+",
			),
		),
	);
}
