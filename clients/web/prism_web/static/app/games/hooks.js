// Where modes and higher features take part in playing.
import { Slot } from "../platform/slots.js";

/** Each is asked what it adds to a game of mine, wherever that is played. @type {((playArea: PlayArea) => PlayParts)[]} */
export const playExtras = [];

/** Each is told when a game of mine has the page to itself. @type {((playArea: PlayArea) => unknown)[]} */
export const onStage = [];

/** By kind: the address of a game that is played on its mode's own page. @type {Record<string, (game: Game) => string>} */
export const GAME_PAGES = {};

/** Each may say more of a win that was saved out of sight. @type {((game: Game) => string)[]} */
export const savedWinNotes = [];

/** Each gives buttons for the page that is shown with no network. @type {(() => Child)[]} */
export const offlineButtons = [];

/** What comes first on the Play page. @type {Slot<[Scope], Child>} */
export const practiceLead = new Slot();
/** Cards for its two columns. @type {Slot<[Scope], Child>} */
export const practiceCards = new Slot();
/** @type {Slot<[Scope], Child>} */
export const practiceAside = new Slot();
