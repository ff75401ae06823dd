// Boards, pours and games as people read them.

import { numeral, tr } from "../platform/messages.js";
import { saved } from "../platform/store.js";
import { date, dotted, nameIn, signed } from "../platform/words.js";
import { MODES, modeOfBoard } from "./modes.js";

export const SIZES = { easy: tr("Easy"), medium: tr("Medium"), hard: tr("Hard"), expert: tr("Expert") };
export const COLOURS = { easy: 4, medium: 6, hard: 8, expert: 10 };

/** @param {number} ms How long no server ran. */
export function outageWords(ms, isRace = false) {
	const n = Math.round(ms / 1000);
	return isRace
		? tr("The server was away for {n} s. That time does not count, and the race is unrated.", { n })
		: tr("The server was away for {n} s. That time does not count.", { n });
}

/** @param {number} moves Over par. */
export const overPar = (moves) => (moves ? signed(moves) : tr("par"));

/** @param {BoardLabel} board */
export function boardName(board) {
	const { size, day } = board;
	return dotted(
		modeOfBoard(board)?.boardName(board) ?? (size ? nameIn(SIZES, size) : tr("Own board")),
		day && date(day, { day: "numeric", month: "short" }),
	);
}

/** @param {Pick<Game, "moves" | "pours">} game */
export const takenBack = ({ moves, pours }) => pours > moves && tr("{n} taken back", { n: pours - moves });

/** @param {BoardLabel} board */
export const isTimed = (board) => !modeOfBoard(board)?.isUntimed;

/** @param {Game} game */
export const showsClock = (game) => isTimed(game) && !(game.kind === "practice" && saved.get("clock") === "off");

/** The address of one run of a game. @param {"review" | "challenge"} view @param {{ game: string | null, run?: number }} played */
export const runAddress = (view, { game, run }) => `/${view}/${game}${run ? `?run=${run}` : ""}`;

/** @param {Pour} pour */
export const pourEnds = ([src, dst]) => ({ from: src + 1, to: dst + 1 });

/** @param {Pour} pour */
export const pourName = (pour) => tr("{from} into {to}", pourEnds(pour));

/** @param {number | null | undefined} fewest */
export const fewestName = (fewest) => (typeof fewest === "number" ? numeral(fewest) : tr("fewest|none"));

/** Each mode adds its own. @type {Choices} */
export const GAME_KINDS = { practice: tr("Practice") };

/** @param {Pick<Game, "kind">} game */
export const kindName = ({ kind }) => nameIn(GAME_KINDS, kind);

/** @param {BoardLabel & Pick<Game, "kind">} game */
export const gameName = (game) => dotted(!MODES[game.kind] && kindName(game), boardName(game));

/** Whether a finished run can be raced, if it was not under a nickname. @param {BoardLabel & Pick<Game, "mark" | "head_start">} run */
export const hasGhost = (run) => !run.mark && !run.head_start && !modeOfBoard(run);
