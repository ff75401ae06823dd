// A list of players whose rows slide to their new places.
import { h, patch } from "../../platform/dom.js";
import { paintOf } from "./parts.js";

/** @template {{ player: Player }} Item */
export class SlidingList {
	/** @type {Map<string, HTMLElement>} */
	rows = new Map();

	/** @param {string} look @param {string} label */
	constructor(look, label) {
		this.root = h(`ol.wall-rows.${look}`, { "aria-label": label });
	}

	/** @param {Item[]} items @param {(item: Item, index: number) => Child} content */
	show(items, content) {
		const before = this.rows;
		this.rows = new Map(
			items.map(({ player }) => [player.id, before.get(player.id) ?? h("li", { style: paintOf(player) })]),
		);
		for (const [id, row] of before) if (!this.rows.has(id)) row.remove();
		const rows = [...this.rows.values()];
		const isAllNew = items.every(({ player }) => !before.has(player.id));
		rows.forEach((row, index) => {
			// Rows that all come at once have nowhere to slide from.
			if (isAllNew) row.style.setProperty("--at", `${index}`);
			if (this.root.children[index] !== row) this.root.insertBefore(row, this.root.children[index] ?? null);
		});
		// A row that was moved in the document has no style to make a transition from, until it is laid out again.
		this.root.getBoundingClientRect();
		this.root.style.setProperty("--rows", `${rows.length}`);
		rows.forEach((row, index) => {
			row.style.setProperty("--at", `${index}`);
			patch(row, content(items[index], index));
		});
	}
}
