// What the lists of friends share.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { actions, button, markTag } from "../platform/widgets.js";
import { dotted } from "../platform/words.js";
import { friendFacts } from "../players/hooks.js";
import { profileLink } from "../players/profile-link.js";
import { scoreWords } from "./words.js";

/** @param {Friend} friend */
export const factsOf = (friend) =>
	dotted(
		scoreWords(friend),
		friend.online && friend.duels?.[0]?.step === "wait" && tr("Their turn"),
		friend.played && tr("Played today"),
		...friendFacts.map((fact) => fact(friend)),
	);

/** @param {Pick<Friend, "player"> & Partial<Friend>} friend @param {Child} facts @param {Child[]} buttons */
export const playerRow = ({ player, online }, facts, ...buttons) =>
	h(
		"li",
		h(
			"div",
			h("span.who", profileLink(player), markTag(player), online && h("span.online", tr("online"))),
			facts && h("small.quiet", facts),
		),
		buttons,
	);

/** A list that shows a few of its rows until it is asked for all. @param {() => unknown} redraw */
export function foldingList(redraw) {
	let isWhole = false;
	function toggle() {
		isWhole = !isWhole;
		redraw();
	}
	/** @template T @param {T[]} few @param {T[]} all @param {(row: T) => Child} draw */
	return (few, all, draw) => {
		const rest = all.filter((row) => !few.includes(row));
		const label = isWhole ? tr("Show fewer") : tr("Show all {n}", { n: all.length });
		return [
			h("ul.rows.friends", (isWhole ? [...few, ...rest] : few).map(draw)),
			actions(rest.length > 0 && button(label, toggle, ".plain.slim")),
		];
	};
}

/**
 * The first `n` friends. The server sorts them anew as they come and go, but no row may move under my thumb: so one who
 * comes to be among the first is added below, up to twice as many.
 * @param {number} n
 */
export function steadyFew(n) {
	/** @type {Set<string>} */
	const shown = new Set();
	return (/** @type {Friend[]} */ friends) => {
		const byId = new Map(friends.map((friend) => [friend.player.id, friend]));
		for (const id of shown) if (!byId.has(id)) shown.delete(id);
		for (const { player } of friends.slice(0, n)) if (shown.size < 2 * n) shown.add(player.id);
		return [...shown].flatMap((id) => byId.get(id) ?? []);
	};
}
