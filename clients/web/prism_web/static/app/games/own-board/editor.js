// A board of my own, tapped in ball by ball.
import { Refusal } from "../../platform/connection.js";
import { confirmed } from "../../platform/dialogs.js";
import { h, patch } from "../../platform/dom.js";
import { form } from "../../platform/forms.js";
import { tr } from "../../platform/messages.js";
import { go } from "../../platform/router.js";
import { loadStyles } from "../../platform/styles.js";
import { announce, card } from "../../platform/widgets.js";
import { listOf, sentences } from "../../platform/words.js";
import { Board, makeBall } from "../board.js";
import { PALETTE, tubeName } from "../palette.js";
import { startGame } from "../result.js";
import { PLACES } from "../rules.js";
import {
	draftWritten,
	LEAST_TUBES,
	MOST_TUBES,
	missingBalls,
	noBalls,
	notation,
	saveDraft,
	savedDraft,
	withSparesKept,
} from "./draft.js";
import { boardText } from "./text.js";

/** @param {string[]} tubes */
function whatIsMissing(tubes) {
	const missing = missingBalls(tubes);
	const lacking = [...missing]
		.filter(([, balls]) => balls)
		.map(([ball, balls]) => tr("balls|{n} {colour}", { n: balls, colour: PALETTE[ball][0] }));
	if (!missing.size) return tr("Tap colours to fill the marked tube, from the bottom up.");
	if (lacking.length > 6)
		return tr("Missing: balls of {n, plural, one {# colour} other {# colours}}.", { n: lacking.length });
	return lacking.length ? tr("Missing: {list}.", { list: listOf(lacking) }) : "";
}

/** @type {View} */
export async function editorView(scope) {
	let { tubes, notes, names } = savedDraft();
	let cursor = Math.max(
		0,
		tubes.findIndex((tube) => tube.length < PLACES),
	);
	const board = new Board(true);
	const [status, palette, tools, remarks] = [
		h("p.advice"),
		h("div.palette"),
		h("div.actions.edits"),
		h("p.quiet.small"),
	];

	/** @param {string[]} changed */
	function change(changed, at = cursor) {
		[tubes, notes, cursor] = [changed, [], Math.min(at, changed.length - 1)];
		names = Object.fromEntries(Object.entries(names).filter(([ball]) => missingBalls(tubes).has(ball)));
		saveDraft({ tubes, notes, names });
		withdrawRefusal();
		draw();
	}

	const withdrawRefusal = () => ways.querySelector(".complaint")?.replaceChildren();

	/** The mark moves on from a full tube. @param {string} ball */
	function add(ball) {
		const withRoom = (/** @type {string[]} */ among) => [...among.keys()].filter((tube) => among[tube].length < PLACES);
		const onward = (/** @type {string[]} */ among) =>
			withRoom(among).find((tube) => tube >= cursor) ?? withRoom(among)[0] ?? cursor;
		if (missingBalls(tubes).get(ball) === 0) return;
		// The balls of every colour fit in fewer than the most tubes.
		const roomy = withRoom(tubes).length ? tubes : [...tubes, ""];
		const tube = onward(roomy);
		const changed = withSparesKept(tubes, roomy.with(tube, roomy[tube] + ball));
		change(changed, onward(changed));
		announce(tubeName(tubes[tube], tube));
	}

	/** From the marked tube, or else from the last one before it that has a ball. */
	function erase() {
		const tube = tubes.findLastIndex((balls, index) => balls && index <= cursor);
		if (tube < 0) return;
		const left = tubes[tube].slice(0, -1);
		change(withSparesKept(tubes, tubes.with(tube, left)), tube);
		announce(tubeName(left, tube));
	}

	async function clear() {
		const sure = await confirmed(scope, tr("Clear the board?"), tr("This takes out every ball."), tr("Clear"));
		if (sure) change(noBalls(), 0);
	}

	/** @param {string} label @param {Child} face @param {boolean} isPossible @param {() => unknown} act */
	const tool = (label, face, isPossible, act) =>
		h(
			"button.button",
			{ type: "button", "aria-label": label, "aria-disabled": `${!isPossible}`, onclick: () => isPossible && act() },
			face,
		);

	function draw() {
		const missing = missingBalls(tubes);
		board.show(tubes);
		board.root.classList.remove("won");
		for (const [index, cell] of board.cells.entries()) cell.ariaPressed = `${index === cursor}`;
		const spares = tubes.length - missing.size;
		patch(
			status,
			whatIsMissing(tubes) ||
				tr(
					"{colours, plural, one {# colour} other {# colours}} and {spares, plural, one {# spare tube} other {# spare tubes}}.",
					{ colours: missing.size, spares },
				),
		);
		patch(remarks, notes.join(" "));
		patch(
			palette,
			Object.entries(PALETTE).map(([ball, [name]]) => {
				const left = missing.get(ball);
				// Not in the label: a second tap on a control whose label has changed counts as a stray one.
				const title = left !== undefined && (left ? tr("{n} missing", { n: left }) : tr("All placed"));
				const flags = {
					title,
					"aria-label": name,
					"aria-disabled": `${left === 0}`,
					"data-left": left === 0 ? "✓" : left,
				};
				return h("button", { type: "button", onclick: () => add(ball) }, flags, makeBall(ball));
			}),
			h("button.erase", { type: "button", "aria-label": tr("Take a ball out"), onclick: erase }, "⌫"),
		);
		const lastEmpty = tubes.lastIndexOf("");
		patch(
			tools,
			tool(tr("Remove an empty tube"), "−", lastEmpty >= 0 && tubes.length > LEAST_TUBES, () =>
				change(tubes.filter((_, tube) => tube !== lastEmpty)),
			),
			h("span", tr("{n, plural, one {# tube} other {# tubes}}", { n: tubes.length })),
			tool(tr("Add a tube"), "+", tubes.length < MOST_TUBES, () => change([...tubes, ""])),
			tool(tr("Clear"), tr("Clear"), missing.size > 0, clear),
		);
	}

	board.root.onclick = ({ target }) => {
		const tube = board.cells.findIndex((cell) => cell.contains(/** @type {Node} */ (target)));
		cursor = tube < 0 ? cursor : tube;
		draw();
	};

	let isSolving = false;
	async function submit() {
		const [deal, solve] = [notation(tubes), isSolving];
		if (whatIsMissing(tubes))
			throw new Refusal(
				sentences(
					tr("Each colour needs {n, plural, one {# ball} other {# balls}}.", { n: PLACES }),
					whatIsMissing(tubes),
				),
			);
		if (!solve) return startGame(scope, { deal });
		// Asked for here as well, so that a refusal shows beside the board.
		await scope.askNow("solution", { deal });
		go(`/solution?board=${deal}`);
	}
	/** @param {string} label @param {boolean} solves */
	const way = (label, solves) =>
		h(
			solves ? "button.button" : "button.button.primary",
			{
				onclick: () => {
					isSolving = solves;
				},
			},
			label,
		);

	/** @param {WrittenBoard} written */
	function takeWritten(written) {
		draftWritten(written);
		({ tubes, notes, names } = savedDraft());
		cursor = 0;
		withdrawRefusal();
		draw();
		scrollTo(0, 0);
		announce(`${status.textContent} ${remarks.textContent}`);
	}

	draw();
	await loadStyles("games/own-board/editor");
	const ways = form("form.stack", null, [way(tr("Play it"), false), way(tr("Show the solution"), true)], submit);
	return h(
		"div.page.editor",
		h("h1", tr("Your own board")),
		h(
			"div.columns.wide",
			h("div.tapping", tools, board.root, status, palette, remarks, ways),
			h("div.stack", card(tr("Or paste it"), boardText(scope, tr("Read it"), takeWritten))),
		),
	);
}
