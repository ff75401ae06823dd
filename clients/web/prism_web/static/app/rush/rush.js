// One Rush by its id: watched while it runs, and then its end.
import { reportableIfPrivate } from "../games/private-result.js";
import { me } from "../platform/connection.js";
import { redirect } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { rushEnd } from "./end.js";
import { isOpenedFor } from "./latest.js";
import { watchRush } from "./watch.js";

export const rushView = reportableIfPrivate(rushPage);

/** @type {View} */
async function rushPage(scope, id) {
	const hasJustEnded = isOpenedFor("end");
	const [rush] = await Promise.all([scope.ask("rush", { rush: id }), loadStyles("rush/rush")]);
	if (rush.state === "finished") return rushEnd(scope, rush, hasJustEnded);
	return rush.player.id === me.id ? redirect("/rush") : watchRush(scope, rush);
}
