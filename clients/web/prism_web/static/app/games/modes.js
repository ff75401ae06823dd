// How a mode that has boards of its own is named, played and shown. `GameMode` lists what it can say.

/** By the kind of its games. @type {Record<string, GameMode | undefined>} */
export const MODES = {};

/** A practice game may be on a mode's board too. @param {BoardLabel} board */
export const modeOfBoard = (board) => Object.values(MODES).find((mode) => mode?.has(board));

/** If the game is one board of several under one clock. @param {Game | LiveGame} game */
export const chainOf = (game) => modeOfBoard(game)?.chain?.of(game);
