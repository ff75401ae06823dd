// What entering a race would cost, asked before it does.
import { confirmed } from "../dialogs.js";
import { seatedIn } from "../seat.js";
import { count } from "../words.js";

/** @param {Scope} scope @param {string} [entering] A race's code, if it has one yet. */
export async function mayLeaveLobby(scope, entering) {
	if (seatedIn?.state !== "lobby" || seatedIn.race === entering) return true;
	const closes = seatedIn.racers.length === 1 ? " The lobby closes, and its link stops working." : "";
	return confirmed(scope, "Leave your lobby?", `You give up your seat in race ${seatedIn.race}.${closes}`, "Leave it");
}

/** @param {Scope} scope */
export async function mayRestartDaily(scope) {
	const { game, finished } = await scope.askNow("today");
	const moves = game && !finished && (await scope.ask("resume", { game })).moves;
	if (!moves) return true;
	const cost = `The race is on today’s board, so it takes back your ${count(moves, "move")}. Pours and your clock keep counting.`;
	return confirmed(scope, "Start today’s board over?", cost, "Race anyway");
}

/** @param {Scope} scope @param {boolean} daily Whether it is on today's board. @param {string} [entering] */
export const mayRace = async (scope, daily, entering) =>
	(await mayLeaveLobby(scope, entering)) && (!daily || mayRestartDaily(scope));
