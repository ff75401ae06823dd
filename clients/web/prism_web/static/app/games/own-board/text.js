// A board as text. The server reads it, as `prism solve` does.
import { Refusal } from "../../platform/connection.js";
import { h } from "../../platform/dom.js";
import { form } from "../../platform/forms.js";
import { tr } from "../../platform/messages.js";
import { toast } from "../../platform/widgets.js";

// With the rest of the request, it fits a frame.
const MOST_BYTES = 3800;
const SETTLED_BY_OPTIONS =
	/_first|upside_down|empty_or_colour|stray_word|spares|blank_rows|columns|several_boards|level/;

/** @param {Scope} scope @param {string} verb @param {(board: WrittenBoard) => unknown} use */
export function boardText(scope, verb, use) {
	const plainly = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
	const box = h("textarea", plainly, { dir: "ltr", rows: 3, required: true, placeholder: "RRRB/BBBR/-/-" });
	const topFirst = h("input", { type: "checkbox" });
	const [spares, empty] = [h("input", { type: "number", min: 0, max: 17 }), h("input", plainly, { maxlength: 40 })];
	const level = h("input", { type: "number", min: 1, max: 9999 });
	const layouts = {
		"": tr("tubes as|Either"),
		rows: tr("Rows"),
		columns: tr("Columns"),
		"columns-floor-first": tr("Columns, bottom first"),
	};
	const layout = h(
		"select",
		Object.entries(layouts).map(([value, name]) => h("option", { value }, name)),
	);
	const options = h(
		"details",
		h("summary", tr("How it is written")),
		h("label.tick", topFirst, tr("Each tube is written from its top down")),
		h(
			"div.text-options",
			h("label.labelled", tr("Layout"), layout),
			h("label.labelled", tr("Which level"), level),
			h("label.labelled", tr("Spare tubes"), spares),
			h("label.labelled", tr("Word for empty"), empty),
		),
	);
	box.onpaste = ({ clipboardData: pasted }) => {
		if (pasted?.files.length && !pasted.getData("text"))
			toast(tr("A picture cannot be read. Tap the board in, or type it."));
	};

	async function read() {
		// The reader makes nothing of more spaces than two.
		const text = box.value.replace(/ {3,}/g, "  ");
		if (new Blob([JSON.stringify(text)]).size > MOST_BYTES)
			throw new Refusal(tr("There is far more text here than a board takes."));
		const said = {
			top_first: topFirst.checked,
			spares: spares.value ? Number(spares.value) : null,
			empty: empty.value.trim() || null,
			layout: layout.value || null,
			level: level.value ? Number(level.value) : null,
		};
		try {
			await use(await scope.askNow("read_board", { text, ...said }));
			// It was this text's, and the next may hold one board.
			level.value = "";
		} catch (error) {
			if (error instanceof Refusal && SETTLED_BY_OPTIONS.test(error.reason)) options.open = true;
			throw error;
		}
	}
	const label = h("label.labelled", tr("Board, a tube a line or parted by /"), box);
	return form("form.stack.board-text", [label, options], h("button.button", verb), read);
}
