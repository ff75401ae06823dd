// Where higher features take part in what is shown of a player.
import { Slot } from "../platform/slots.js";

/** Each gives what a browser that has lost its player stands to lose as well, if anything. @type {(() => string | false)[]} */
export const lossWarnings = [];

/** Buttons for somebody else's name or result. @type {Slot<[Scope, { player?: string, game?: string }], Child>} */
export const subjectButtons = new Slot();

/** What comes first on a profile. @type {Slot<[Scope, Profile], Child>} */
export const profileLead = new Slot();

/** Each may say a few words under a friend's name. @type {((friend: Friend) => string | false)[]} */
export const friendFacts = [];
