// What entering a race would cost, asked before it does.
import { confirmed } from "../platform/dialogs.js";
import { tr } from "../platform/messages.js";
import { sentences } from "../platform/words.js";
import { seatedIn } from "./seat.js";

/** @param {Scope} scope @param {string} [entering] A race's code, if it has one yet. */
export async function mayLeaveLobby(scope, entering) {
	if (seatedIn?.state !== "lobby" || seatedIn.race === entering) return true;
	const isAlone = seatedIn.racers.filter(({ kind }) => kind === "person").length === 1;
	const closes = isAlone && tr("The lobby closes, and its link stops working.");
	const cost = sentences(tr("You give up your seat in race {code}.", { code: seatedIn.race }), closes);
	return confirmed(scope, tr("Leave your lobby?"), cost, tr("Leave it"));
}

/** @param {Scope} scope */
export async function mayRestartDaily(scope) {
	const { game, finished } = await scope.askNow("today");
	const moves = game && !finished && (await scope.ask("resume", { game })).moves;
	if (!moves) return true;
	const cost = sentences(
		tr("The race is on today’s board, so it takes back your {moves, plural, one {# move} other {# moves}}.", { moves }),
		tr("Your clock keeps running, and moves taken back can decide a tie."),
	);
	return confirmed(scope, tr("Start today’s board over?"), cost, tr("Race anyway"));
}

/** @param {Scope} scope @param {boolean} daily Whether it is on today's board. @param {string} [entering] */
export const mayRace = async (scope, daily, entering) =>
	(await mayLeaveLobby(scope, entering)) && (!daily || mayRestartDaily(scope));
