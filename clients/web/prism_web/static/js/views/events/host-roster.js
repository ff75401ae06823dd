// A host's list of the players, to find, rename and remove them.
import { confirmed } from "../../dialogs.js";
import { h } from "../../dom.js";
import { button, nameOf } from "../../widgets.js";
import { askNickname } from "../forms.js";
import { allRows, PLAYER, POINTS, RANK } from "./standings.js";

/** @param {Scope} scope */
export function roster(scope) {
	/** @param {string} event @param {Player} player */
	function buttons(event, player) {
		/** @param {"event_rename" | "event_remove"} t */
		const ask = (t, fields = {}) => scope.askNow(t, { event, player: player.id, ...fields }).then(rows.refresh);
		const rename = () =>
			askNickname(scope, "Rename this player", player.name, (nickname) => ask("event_rename", { nickname }));
		async function remove() {
			const cost = [h("b", nameOf(player)), " loses any points, and cannot join again."];
			if (await confirmed(scope, "Remove this player?", cost, "Remove")) await ask("event_remove");
		}
		return h(
			"span.row-actions",
			Object.entries({ Rename: rename, Remove: remove }).map(([verb, act]) =>
				Object.assign(button(verb, act, ".plain"), { ariaLabel: `${verb} ${player.name}` }),
			),
		);
	}
	const rows = allRows(scope, "Players", ({ event, state }) => {
		/** @type {Column<EventRow>} */
		const manage = ["Manage", (row) => buttons(event, row.player)];
		return state === "lobby" ? [RANK, PLAYER, manage] : [RANK, PLAYER, POINTS, manage];
	});
	return rows;
}
