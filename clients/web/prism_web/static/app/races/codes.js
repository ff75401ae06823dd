// A race's code and an event's look alike, so either opens wherever one is asked for.
import { Refusal } from "../platform/connection.js";
import { redirect } from "../platform/router.js";

/** For a view's refusal: go to the other kind if the code is one of those. @param {Scope} scope @param {"race" | "event"} kind @param {string} code */
export const orOtherKind = (scope, kind, code) => async (/** @type {unknown} */ error) => {
	if (!(error instanceof Refusal) || error.code !== "not_found") throw error;
	await scope.ask("watch", { [kind]: code }).catch(() => Promise.reject(error));
	return redirect(`/${kind === "race" ? "race" : "e"}/${code}`);
};
