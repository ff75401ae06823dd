// The ways to play a friend, and the one button for whichever comes next.
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { pagePath } from "../platform/site.js";
import { button, link } from "../platform/widgets.js";
import { dotted } from "../platform/words.js";
import { seatedIn } from "../races/seat.js";
import { mayLeaveLobby, mayRace } from "../races/warnings.js";
import { myNotices } from "./inbox.js";

/** A list has many buttons that read alike, so each says whom it is for. @param {Player} player @param {HTMLElement} control */
export function forPlayer(player, control) {
	control.ariaLabel = dotted(control.textContent, player.name);
	return control;
}

/** A countdown may have taken me there already. @param {string} code */
const openRace = (code) => pagePath() !== `/race/${code}` && go(`/race/${code}`);

/** @param {Scope} scope @param {Notice} invitation */
export async function acceptInvitation(scope, { race = "", size }) {
	if (!(await mayRace(scope, !size, race))) return;
	await scope.askNow("race_join", { race });
	await scope.askNow("race_ready", { race });
	openRace(race);
}

/** I am ready before they hear of it, so that their one press starts the race. @param {Scope} scope @param {Player} player */
async function raceLive(scope, player) {
	if (!(await mayLeaveLobby(scope))) return;
	const { race } = await scope.askNow("race_create", { size: "medium" });
	await scope.askNow("race_ready", { race });
	await scope.askNow("invite", { player: player.id, race }).finally(() => openRace(race));
}

/** @param {Scope} scope @param {Player} player @param {Size | null} [size] */
export const beginDuel = (scope, player, size) => scope.askNow("duel", { player: player.id, size: size ?? undefined });

/** It begins a duel, unless one is open. @param {Scope} scope @param {Friend} friend @param {string} label @param {Size | null} [size] */
export function duelButton(scope, { player, duels: [duel] = [] }, label, size, look = ".primary") {
	if (duel?.step === "finish") return link(tr("duel|Finish"), `/game/${duel.game}`, ".primary");
	if (duel?.step === "answer") return link(tr("Your turn"), `/challenge/${duel.game}`, ".primary");
	if (duel) return h("span.quiet.small.state", tr("Their turn"));
	return button(label, async () => go(`/game/${(await beginDuel(scope, player, size)).game}`), look);
}

/** @param {Scope} scope @param {Friend} friend */
function nextStep(scope, friend) {
	const { player, online, invitation, duels: [duel] = [] } = friend;
	const theirs = myNotices.find(({ kind, by }) => kind === "invite" && by.id === player.id);
	if (theirs) return button(tr("race|Join"), () => acceptInvitation(scope, theirs), ".primary");
	if (invitation && !invitation.declined && invitation.race === seatedIn?.race)
		return link(tr("Invited"), `/race/${invitation.race}`);
	if (online && (!duel || duel.step === "wait"))
		return button(tr("beside play|Race"), () => raceLive(scope, player), ".primary");
	return duelButton(scope, friend, tr("Duel"), null, "");
}

/** @param {Scope} scope @param {Friend} friend */
export function nextButton(scope, friend) {
	const step = nextStep(scope, friend);
	return step.matches(".button") ? forPlayer(friend.player, step) : step;
}
