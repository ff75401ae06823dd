// Where a game on a daily's board stands: its rank and my streak, or why it has no rank.
import { serverNow } from "../platform/connection.js";
import { share } from "../platform/dialogs.js";
import { shareableLink } from "../platform/links.js";
import { tr } from "../platform/messages.js";
import { button } from "../platform/widgets.js";
import { dateAndTime, sentences } from "../platform/words.js";
import { shareText } from "./share-text.js";

export const STREAK_WORTH_KEEPING = 2;

/** @type {Record<string, [label: string, reason: string]>} */
const UNRANKED = {
	late: [tr("too late to rank"), tr("Unranked: that day’s leaderboard has closed.")],
	revealed: [tr("rank given up"), tr("Unranked: you gave up your rank to watch.")],
	removed: [tr("rank removed"), tr("Unranked: a moderator removed this result.")],
	replay: [tr("played again"), tr("Playing again is unranked: your first finish stands.")],
	practice: [tr("unranked"), tr("Unranked: only your first game on this board ranks.")],
};

/** @param {Game} game */
export const unrankedLabel = ({ unranked }) => unranked && (UNRANKED[unranked]?.[0] ?? tr("unranked"));

/** By this device's clock, since a day of dailies ends at midnight only in UTC. @param {number} moment */
export const deadlineName = (moment) => dateAndTime(moment, { weekday: "short", hour: "numeric", minute: "2-digit" });

/** Why a game on a daily's board has no rank, or "". @param {Game} game */
export function whyUnranked({ unranked, counts_until: until, status, head_start }, isJustSaved = false) {
	const reason = head_start ? "" : (UNRANKED[unranked ?? ""]?.[1] ?? "");
	if (!until || (unranked !== "late" && unranked !== "revealed")) return reason;
	const isInTime = serverNow() < until;
	// One that is sorted may have counted at the time.
	if (status === "won" && (isInTime || !isJustSaved))
		return sentences(reason, isInTime && tr("It counts for your streak."));
	const counts = tr("It counts for your streak until {time}.", { time: deadlineName(until) });
	return sentences(reason, isInTime ? counts : tr("It is too old for your streak."));
}

/** @param {Game} game */
export const shareButton = (game, look = "") =>
	button(tr("Share"), () => share(`${shareText(game)}\n${shareableLink()}`), look);

/** My streak, whether it is safe, and a day's leaderboard, kept current. @param {Scope} scope @param {string | null} day @param {() => void} draw */
export function followStanding(scope, day, draw) {
	/** @type {Standing} */
	const standing = {};
	let followsAccount = false;
	scope.follow("today", {}, (today) => {
		standing.today = today;
		if (today.streak >= STREAK_WORTH_KEEPING && !followsAccount) {
			followsAccount = true;
			scope.follow("account", {}, (account) => {
				standing.account = account;
				draw();
			});
		}
		draw();
	});
	scope.follow("leaderboard", { day, limit: 1 }, (leaderboard) => {
		// The same page may ask for that of my friends.
		if (!leaderboard.friends) standing.leaderboard = leaderboard;
		draw();
	});
	return standing;
}
