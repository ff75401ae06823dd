import { untilUnreachable } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { go, render } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { actions, button, card, link, page, toast } from "../platform/widgets.js";
import { dotted } from "../platform/words.js";
import { practiceAside, practiceCards, practiceLead } from "./hooks.js";
import { doubtsOf, draftWritten, legendOf } from "./own-board/draft.js";
import { boardText } from "./own-board/text.js";
import { PALETTE } from "./palette.js";
import { startGame } from "./result.js";
import { boardName, COLOURS, SIZES } from "./words.js";

// Older ones are in the history.
const GAMES_OFFERED = 3;

/** @type {View} */
export async function practiceView(scope) {
	const sizes = /** @type {Size[]} */ (Object.keys(SIZES)).map((size) => {
		const colours = Object.values(PALETTE).slice(0, COLOURS[size]);
		const dots = h(
			"span.dots",
			colours.map(([, paint]) => h("i", { style: `background:${paint}` })),
		);
		const label = [
			dots,
			h("strong", SIZES[size]),
			h("small.quiet", tr("{n, plural, one {# colour} other {# colours}}", { n: colours.length })),
		];
		return button(label, () => startGame(scope, { size }), ".size");
	});
	// What was skipped or assumed is shown first, in the editor.
	async function playWritten(/** @type {WrittenBoard} */ written) {
		if (doubtsOf(written).length) {
			draftWritten(written);
			return go("/board");
		}
		await startGame(scope, { deal: written.tubes });
		if (legendOf(written)) toast(legendOf(written));
	}
	const online = Promise.all([
		scope.ask("history"),
		practiceCards.fill(scope),
		practiceAside.fill(scope),
		loadStyles("games/own-board/editor"),
	]);
	const [lead, loaded] = await Promise.all([practiceLead.fill(scope), Promise.race([online, untilUnreachable()])]);
	if (!loaded) {
		scope.on("welcome", render);
		return page(tr("menu|Play"), tr("You are offline"), lead);
	}
	const [{ games }, cards, aside] = loaded;
	const begun = games.filter(({ kind, moves }) => kind === "practice" && moves === null).slice(0, GAMES_OFFERED);
	return page(
		tr("menu|Play"),
		"",
		lead,
		h(
			"header",
			h("h2", tr("Free boards")),
			h("p.quiet.small", tr("As many boards as you like, each with its proven par. None is ranked.")),
		),
		begun.length > 0 &&
			actions(begun.map((past) => link(dotted(tr("Go on with your game"), boardName(past)), `/game/${past.game}`))),
		h("div.sizes", sizes),
		h(
			"div.columns",
			h(
				"div.stack",
				cards,
				card(
					tr("Your own board"),
					h("p.quiet", tr("From another game, or made up. Play it, or step through its solution.")),
					actions(link(tr("Tap it in"), "/board")),
					boardText(scope, tr("Play it"), playWritten),
				),
			),
			aside,
		),
	);
}
