// Where modes and higher features take part in playing.
import { Slot } from "../platform/slots.js";

/** Each is asked what it adds to a game of mine, wherever that is played. @type {((playArea: PlayArea) => PlayParts)[]} */
export const playExtras = [];

/** Each is told when a game of mine has the page to itself. @type {((playArea: PlayArea) => unknown)[]} */
export const onStage = [];

/** Each may say more of a win that was saved out of sight. @type {((game: Game) => string)[]} */
export const savedWinNotes = [];

/** Each gives buttons for the page that is shown with no network. @type {(() => Child)[]} */
export const offlineButtons = [];

/** Each says whether this browser knows of play that left no saved game. @type {(() => boolean)[]} */
export const signsOfPlay = [];

/** Each gives a button for one who has just learnt the rules. @type {(() => Child)[]} */
export const firstSteps = [];

/** For a board that may show a game of any mode. @type {Slot<[Scope, import("./spectator.js").Spectator], unknown>} */
export const spectatorExtras = new Slot();

/** Parts of "How to play", by where they go. @type {Slot<[], Partial<Record<"beforeDaily" | "dailyTime" | "afterDaily", Child>>>} */
export const helpParts = new Slot();

/** What comes first on the Play page. @type {Slot<[Scope], Child>} */
export const practiceLead = new Slot();
/** Cards for its two columns. @type {Slot<[Scope], Child>} */
export const practiceCards = new Slot();
/** @type {Slot<[Scope], Child>} */
export const practiceAside = new Slot();
