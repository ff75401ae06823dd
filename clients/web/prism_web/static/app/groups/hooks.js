// Where higher features take part in a group's page.
import { Slot } from "../platform/slots.js";

/** Given the group's code, and whether this is its owner's page. @type {Slot<[Scope, string, boolean], Child>} */
export const leagueCards = new Slot();

/** Beside each member. The function that is given draws the list again. @type {Slot<[Scope, () => unknown], (player: Player) => Child>} */
export const memberButtons = new Slot();
