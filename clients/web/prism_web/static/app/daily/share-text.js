// A daily's share text in the page's language.

import { SIZES } from "../games/words.js";
import { tr } from "../platform/messages.js";
import { site } from "../platform/site.js";
import { clock, count, dotted, nameIn } from "../platform/words.js";

/** @param {Game} game */
export function shareText({ share, share_figures: figures, day, par }) {
	// This browser may have stored the game before the server sent figures.
	if (!figures) return share;
	const { size, moves, pours, undone, hints, time_ms, streak, marks } = figures;
	const words = dotted(
		tr("{moves, plural, one {# move} other {# moves}} (par {par})", { moves, par }),
		count(pours, "pour"),
		undone && tr("{n, plural, one {# mistake} other {# mistakes}} undone", { n: undone }),
		hints && count(hints, "hint"),
		clock(time_ms),
		tr("streak {days}", { days: streak }),
	);
	return [dotted(`${site.name} ${day}`, nameIn(SIZES, size).toLowerCase()), words, ...marks].join("\n");
}
