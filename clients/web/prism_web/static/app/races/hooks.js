// Where higher features take part in racing. A function that is given is to be called when a part has changed.
import { Slot } from "../platform/slots.js";

/** What comes first on the Race page. @type {Slot<[Scope], Child>} */
export const raceLead = new Slot();

/** Under the seats of a lobby that I sit in. @type {Slot<[Scope, () => unknown], (race: Race) => Child>} */
export const lobbyParts = new Slot();

/** For the standings of a race that I have finished. @type {Slot<[Scope, Race], ResultParts>} */
export const resultParts = new Slot();

/** Under the button of somebody else's challenge. @type {Slot<[Scope, Player], Child>} */
export const challengeParts = new Slot();
