// What the lists of a group's members share.
import { me } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { keepPlace, keptPlace } from "../platform/router.js";
import { actions, button, markTag, tag } from "../platform/widgets.js";
import { count } from "../platform/words.js";
import { profileLink } from "../players/profile-link.js";

export const SHORT_LIST = 10;

/** @param {{ player: Player }} row */
export const isMine = (row) => row.player.id === me.id;

/** @param {{ player: Player, hints?: number | null, mark?: string }} row */
export const memberName = (row) =>
	h(
		"span.who",
		profileLink(row.player),
		markTag(row.player, row.mark),
		isMine(row) && tag(tr("you")),
		!!row.hints && tag(count(row.hints, "hint")),
	);

/** A list that shows its first rows and mine until it is asked for all. @param {string} name In the address. */
export function shortList(name) {
	let isWhole = keptPlace(name) === "all";
	/**
	 * @template {{ player: Player }} T
	 * @param {T[]} rows @param {(rows: T[]) => Child} draw @param {() => unknown} redraw
	 */
	return (rows, draw, redraw) => {
		const few = rows.filter((row, index) => index < SHORT_LIST || isMine(row));
		function toggle() {
			isWhole = !isWhole;
			keepPlace({ [name]: isWhole ? "all" : "" });
			redraw();
		}
		return [
			draw(isWhole ? rows : few),
			actions(
				few.length < rows.length &&
					button(isWhole ? tr("Show fewer") : tr("Show all {n}", { n: rows.length }), toggle, ".plain"),
			),
		];
	};
}
