// Asking the moderators to look at a name or a result.

import { askNote } from "../platform/forms.js";
import { tr } from "../platform/messages.js";
import { button, link, toast } from "../platform/widgets.js";

/** @param {Scope} scope @param {{ player?: string, game?: string }} subject */
function reportButton(scope, subject) {
	const title = subject.game ? tr("Report this result") : tr("Report this name");
	const lead = tr("This server’s moderators see your report. The player is not told who made it.");
	/** @param {string} note */
	async function send(note) {
		await scope.askNow("report", { ...subject, note });
		toast(tr("Reported. Thank you."));
	}
	return button(
		title,
		() => askNote(scope, { title, lead, label: tr("What is wrong? (optional)"), verb: tr("Report") }, send),
		".plain",
	);
}

/** A moderator can also go straight to a player. @param {Scope} scope @param {{ player?: string, game?: string }} subject */
export const reportButtons = async (scope, subject) => [
	reportButton(scope, subject),
	subject.player &&
		(await scope.ask("account")).moderator &&
		link(tr("Moderate"), `/moderate/${subject.player}`, ".plain"),
];
