// My games in this browser's storage: the last state of each, and the actions that the server has yet to answer.
// Each action has a key of its own, so that two tabs never overwrite each other's.

import { me } from "../platform/connection.js";
import { savedOften } from "../platform/store.js";
import { MODES } from "./modes.js";

const KEPT_GAMES = 8;

/** @param {string} key */
const read = (key) => JSON.parse(savedOften.get(key) ?? "null");

/** @param {string} game @returns {SavedGame | null} */
export const savedGame = (game) => read(`game.${game}`);

/** Of every player that this browser has been, the latest first. @returns {SavedGame[]} */
const allSavedGames = () =>
	savedOften
		.keys("game.")
		.map(read)
		.sort((a, b) => b.receivedAt - a.receivedAt);

export const mySavedGames = () => allSavedGames().filter(({ state }) => state.player.id === me.id);

/** @param {SavedGame} game */
export const saveGame = (game) => savedOften.set(`game.${game.state.game}`, JSON.stringify(game));

/** @param {string} game @returns {Action[]} */
export const unsentActions = (game) =>
	savedOften
		.keys(`unsent.${game}.`)
		.map(read)
		.sort((a, b) => a.seq - b.seq);

export const gamesWithUnsentActions = () => new Set(savedOften.keys("unsent.").map((key) => key.split(".")[1]));

/** @param {string} game @param {Action} action */
export const saveAction = (game, action) => savedOften.set(`unsent.${game}.${action.seq}`, JSON.stringify(action));

/** @param {string} game @param {Action[]} actions */
export function forgetActions(game, actions) {
	for (const { seq } of actions) savedOften.set(`unsent.${game}.${seq}`, "");
}

/** @param {string} game */
export function forgetGame(game) {
	forgetActions(game, unsentActions(game));
	savedOften.set(`game.${game}`, "");
}

export function forgetOldGames() {
	const unsent = gamesWithUnsentActions();
	// These go by quickly, and must not push today's daily out.
	const isDone = (/** @type {SavedGame} */ { state }) =>
		Number(!!MODES[state.kind]?.worksOffline && state.status === "won");
	const games = allSavedGames().sort((a, b) => isDone(a) - isDone(b));
	for (const { state } of games.slice(KEPT_GAMES)) if (!unsent.has(state.game)) forgetGame(state.game);
}
