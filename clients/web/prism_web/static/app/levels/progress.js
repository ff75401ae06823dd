// My stars as this browser knows them: the server's last word, and the wins that it has yet to judge.
// Each win has a key of its own, so that two tabs never overwrite each other's.

import { gamesWithUnsentActions, savedGame } from "../games/saved-games.js";
import { ban, isDown, isTemporary, me, on, pause, send } from "../platform/connection.js";
import { refusalWords } from "../platform/messages.js";
import { savedOften } from "../platform/store.js";
import { toast } from "../platform/widgets.js";

export const LEVEL_COUNT = 1000;
// A long backlog leaves the connection's allowance to the game that is being played.
const BETWEEN_WINS_MS = 150;
const WIN_RETRY_MS = 1000;

let isSendingWins = false;
let lastPlayer = me.id;

/** @param {"stars" | "win" | "try"} kind */
export const levelKey = (kind, name = "") => `level-${kind}.${me.id}.${name}`;

/** The earliest first. @returns {[key: string, win: LevelWin][]} */
const unsentWins = () =>
	savedOften
		.keys(levelKey("win"))
		.sort()
		.map((key) => [key, JSON.parse(savedOften.get(key) ?? "")]);

export const anybodyHasUnsentWins = () => savedOften.keys("level-win.").length > 0;

/** @param {number} level */
export const hasUnsentWinOn = (level) => unsentWins().some(([, win]) => win.level === level);

/** @returns {LevelProgress} */
const savedProgress = () => JSON.parse(savedOften.get(levelKey("stars")) ?? "null") ?? { stars: "", last: null };

/** @param {LevelProgress} progress */
const saveProgress = ({ stars, last }) => savedOften.set(levelKey("stars"), JSON.stringify({ stars, last }));

/** @param {LevelProgress} progress @param {number} level */
export const bestOn = ({ stars }, level) => Number(stars[level - 1] ?? 0);

/** @param {LevelProgress} progress @param {LevelWin} win @returns {LevelProgress} */
function withWin(progress, { level, stars }) {
	const digits = progress.stars.padEnd(LEVEL_COUNT, "0");
	const best = Math.max(stars, bestOn(progress, level));
	return { stars: `${digits.slice(0, level - 1)}${best}${digits.slice(level)}`, last: level };
}

export const levelProgress = () => unsentWins().reduce((sum, [, win]) => withWin(sum, win), savedProgress());

/** By the server's rule, since this must be known with no network. 0 if all are sorted. @param {LevelProgress} progress */
export function nextLevel({ stars, last }) {
	const digits = stars.padEnd(LEVEL_COUNT, "0");
	return digits.indexOf("0", last ?? 0) + 1 || digits.indexOf("0") + 1;
}

/** @param {LevelWin} win */
export function keepWin(win) {
	savedOften.set(levelKey("win", `${Date.now()}.${win.level}`), JSON.stringify(win));
	sendWins();
}

/** @param {number} level */
const hasUnsentActionsOn = (level) =>
	[...gamesWithUnsentActions()]
		.map((game) => savedGame(game)?.state)
		.some((state) => state?.level === level && state.player.id === me.id);

/** What was played here under that id becomes mine too. @param {string} player */
function adoptLevelsOf(player) {
	for (const kind of /** @type {const} */ (["win", "try"])) {
		const start = `level-${kind}.${player}.`;
		for (const key of savedOften.keys(start)) {
			savedOften.set(levelKey(kind, key.slice(start.length)), savedOften.get(key) ?? "");
			if (!player) savedOften.set(key, "");
		}
	}
}

/** Until there is none, or no connection. The server stores a win once, however many tabs send it. */
async function sendWins() {
	if (isSendingWins) return;
	isSendingWins = true;
	for (let next = unsentWins()[0]; next; next = unsentWins()[0]) {
		const [[key, win], player] = [next, me.id];
		// Those go first, or the win would overtake them and they would be refused.
		if (hasUnsentActionsOn(win.level) && !isDown() && !ban) {
			await pause(BETWEEN_WINS_MS);
			continue;
		}
		const answer = await send({ t: "level_sorted", ...win, stars: undefined });
		if (!answer || answer.code === "internal_error") break;
		if (isTemporary(answer) || player !== me.id) {
			await pause(WIN_RETRY_MS);
			continue;
		}
		savedOften.set(key, "");
		if (answer.t === "error") toast(await refusalWords(answer));
		else saveProgress(withWin(savedProgress(), win));
		await pause(BETWEEN_WINS_MS);
	}
	isSendingWins = false;
}

on("levels", saveProgress);
// Such as a guest who had sent no win, and so has expired.
on("identity", (loss) => loss === "unknown" && adoptLevelsOf(lastPlayer));
on("welcome", () => {
	// Before its first connection, a browser has no id.
	adoptLevelsOf("");
	lastPlayer = me.id;
	// So that Continue knows of other devices' wins, should the network go.
	send({ t: "levels" });
	sendWins();
});
on("deleted", () => {
	for (const key of savedOften.keys("level-")) if (key.includes(`.${me.id}.`)) savedOften.set(key, "");
});
