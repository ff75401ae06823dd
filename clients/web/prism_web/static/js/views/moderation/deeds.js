// What a moderator can do, as buttons; and what has been done, in words.
import { h } from "../../dom.js";
import { button, nameOf } from "../../widgets.js";
import { dateAndTime, nameIn } from "../../words.js";

const DEEDS = {
	hold: "held a result of",
	release: "released a result of",
	remove: "removed a result of",
	restore: "restored a result of",
	dismiss: "dismissed the reports about",
	ban: "banned",
	unban: "lifted the ban of",
	rename: "renamed",
	free_name: "freed the name of",
	undo: "undid an action about",
	appoint: "appointed",
	retire: "retired",
	recover: "made a recovery key for",
};

/** @param {Player} player */
export const subjectLink = (player) => h("a", { href: `/moderate/${player.id}` }, nameOf(player));

/** @param {ModEntry} entry */
export const deed = ({ by, action, player, old_name, new_name }) => [
	by ? nameOf(by) : "The operator",
	` ${nameIn(DEEDS, action)} `,
	old_name ? [subjectLink({ ...player, name: old_name }), " to ", h("bdi", new_name)] : subjectLink(player),
	".",
];

/** @param {ModEntry} entry @param {(entry: ModEntry) => unknown} undo */
export const logRow = (entry, undo) =>
	h(
		"li",
		h(
			"div",
			h("span", deed(entry)),
			h(
				"small.quiet",
				dateAndTime(entry.at),
				entry.game && [" · ", h("a", { href: `/review/${entry.game}` }, "the game")],
				entry.note && [" · ", h("bdi", entry.note)],
				entry.undone && " · undone",
			),
		),
		undoButton(entry, undo, ".plain"),
	);

/**
 * Its name says whom it is about. That is also how a double click is told from a click on the next case, which takes
 * this one's place.
 * @param {Moderate} act @param {string} label @param {ModEntry["action"]} action @param {Parameters<Moderate>[1]} about
 */
export function verdictButton(act, label, action, about) {
	const ariaLabel = `${label}: ${about.player.name}${about.game ? `, game ${about.game}` : ""}`;
	return Object.assign(
		button(label, () => act(action, about), action === "ban" ? ".bad" : ""),
		{ ariaLabel },
	);
}

/** @param {ModEntry} entry @param {(entry: ModEntry) => unknown} undo */
export const undoButton = (entry, undo, look = "") =>
	entry.can_undo &&
	Object.assign(
		button("Undo", () => undo(entry), look),
		{ ariaLabel: `Undo entry ${entry.entry}` },
	);

/** @param {Moderate} act @param {Player} player @param {ModResult} result @param {boolean} isReported */
export function resultButtons(act, player, { game, held, ranked, removed }, isReported) {
	/** @param {string} label @param {ModEntry["action"]} action */
	const offer = (label, action) => verdictButton(act, label, action, { player, game });
	if (removed) return [offer("Restore", "restore"), isReported && offer("Dismiss", "dismiss")];
	return [
		held ? offer("Release", "release") : offer("Hold", "hold"),
		isReported && (held ? offer("Keep held", "hold") : offer("Dismiss", "dismiss")),
		ranked && offer("Remove", "remove"),
	];
}
