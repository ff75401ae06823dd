// One Rush by its id: watched while it runs, and then its end.
import { me } from "../platform/connection.js";
import { redirect } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { rushEnd } from "./end.js";
import { isOpenedFor } from "./latest.js";
import { watchRush } from "./watch.js";

/** @type {View} */
export async function rushView(scope, id) {
	const hasJustEnded = isOpenedFor("end");
	const [rush] = await Promise.all([scope.ask("rush", { rush: id }), loadStyles("rush/rush")]);
	if (rush.state === "finished") return rushEnd(scope, rush, hasJustEnded);
	return rush.player.id === me.id ? redirect("/rush") : watchRush(scope, rush);
}
