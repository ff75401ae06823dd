// Asking the moderators to look at a name or a result.
import { button, link, toast } from "../widgets.js";
import { askNote } from "./forms.js";

/** @param {Scope} scope @param {{ player?: string, game?: string }} subject */
export function reportButton(scope, subject) {
	const title = subject.game ? "Report this result" : "Report this name";
	const lead = "This server’s moderators see your report. The player is not told who made it.";
	/** @param {string} note */
	async function send(note) {
		await scope.askNow("report", { ...subject, note });
		toast("Reported. Thank you.");
	}
	return button(
		title,
		() => askNote(scope, { title, lead, label: "What is wrong? (optional)", verb: "Report" }, send),
		".plain",
	);
}

/** @param {Scope} scope @param {string} player */
export const moderatorsLink = async (scope, player) =>
	(await scope.ask("account")).moderator && link("Moderate", `/moderate/${player}`, ".plain");
