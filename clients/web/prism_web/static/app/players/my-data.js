// Taking a copy of all that the server holds about me, and erasing it.
import { ask, requireOnline } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { saveFile } from "../platform/downloads.js";
import { tr } from "../platform/messages.js";
import { actions, button } from "../platform/widgets.js";

async function download() {
	await requireOnline();
	const first = /** @type {any} */ (await ask("export"));
	const { t, re, next, games, race_results = [], rush_results = [], ...rest } = first;
	for (let after = next; after; ) {
		const more = await ask("export", { after });
		games.push(...more.games);
		race_results.push(...(more.race_results ?? []));
		rush_results.push(...(more.rush_results ?? []));
		after = more.next;
	}
	const text = JSON.stringify({ ...rest, race_results, rush_results, games }, null, 1);
	saveFile({ name: "prism-sort.json", media_type: "application/json", text });
}

/** @param {Scope} scope */
async function erase(scope) {
	const cost = tr("Your name, games, streak, rating and friendships are erased for good.");
	if (await confirmed(scope, tr("Delete everything?"), cost, tr("Delete my data"))) await scope.askNow("delete_me");
}

/** @param {Scope} scope */
export const dataButtons = (scope) =>
	actions(
		button(tr("Download my data"), download),
		button(tr("Delete my data"), () => erase(scope), ".bad"),
	);
