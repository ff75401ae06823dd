// Taking a copy of all that the server holds about me, and erasing it.
import { ask, requireOnline } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { saveFile } from "../platform/downloads.js";
import { tr } from "../platform/messages.js";
import { actions, button } from "../platform/widgets.js";

/** Each page of an export has more games, and more results of each mode. @param {string} key */
const isPaged = (key) => key === "games" || key.endsWith("_results");

async function download() {
	await requireOnline();
	const { t, re, next, ...data } = /** @type {any} */ (await ask("export"));
	for (let after = next; after; ) {
		const more = /** @type {any} */ (await ask("export", { after }));
		for (const key of Object.keys(more).filter(isPaged)) data[key] = [...(data[key] ?? []), ...more[key]];
		after = more.next;
	}
	const text = JSON.stringify(data, null, 1);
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
