// Scores and notices as people read them.
import { rich, tr } from "../platform/messages.js";
import { nameOf } from "../platform/widgets.js";

/** Or "", before a first race. @param {WinsAndLosses} score */
export function scoreWords({ wins, losses }) {
	if (wins > losses) return tr("You lead {wins}–{losses}", { wins, losses });
	if (wins < losses) return tr("You trail {wins}–{losses}", { wins, losses });
	return wins ? tr("You are tied {wins}–{losses}", { wins, losses }) : "";
}

/** @param {Notice} notice @param {Child} name */
export const invitationWords = (notice, name = nameOf(notice.by)) =>
	notice.size ? rich("{name} wants to race", { name }) : rich("{name} wants to race on today’s board", { name });

/** @param {Notice} notice @param {Child} name */
export function resultWords(notice, name = nameOf(notice.by)) {
	const { won, duel } = notice;
	if (notice.unanswered) return rich("{name} did not answer your duel", { name });
	if (typeof won !== "boolean") return rich("A draw with {name}", { name });
	if (duel) return won ? rich("You won the duel against {name}", { name }) : rich("{name} won the duel", { name });
	return won ? rich("Your replay beat {name}", { name }) : rich("{name} beat your replay", { name });
}
