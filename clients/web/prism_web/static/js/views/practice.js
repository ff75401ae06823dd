import { h } from "../dom.js";
import { PALETTE } from "../game/palette.js";
import { startGame } from "../game/result.js";
import { button, card, field, page } from "../widgets.js";
import { COLOURS, SIZES } from "../words.js";
import { calendar } from "./calendar.js";

/** @type {View} */
export async function practiceView(scope) {
	const sizes = /** @type {Size[]} */ (Object.keys(SIZES)).map((size) => {
		const colours = Object.values(PALETTE).slice(0, COLOURS[size]);
		const dots = h(
			"span.dots",
			colours.map(([, paint]) => h("i", { style: `background:${paint}` })),
		);
		const label = [dots, h("strong", SIZES[size]), h("small.quiet", `${colours.length} colours`)];
		return button(label, () => startGame(scope, { size }), ".size");
	});
	return page(
		"Practice",
		"As many boards as you like, each with its proven par. None is ranked.",
		h("div.sizes", sizes),
		h(
			"div.columns",
			card("Past dailies", await calendar(scope)),
			h(
				"div.stack",
				card(
					"Your own board",
					h("p.quiet", "A letter for each ball, floor first. A slash between tubes, and a dash for an empty one."),
					field("Board", "Play it", (deal) => startGame(scope, { deal }), { placeholder: "ABCA/BBCA/CABC/-/-" }),
				),
			),
		),
	);
}
