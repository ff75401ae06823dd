// Where higher features take part in the home page.
import { Slot } from "../platform/slots.js";

/** Each is given a scope that lasts while today's board is covered, before `today` is asked for. @type {((scope: Scope) => unknown)[]} */
export const onCover = [];

/** Each may ask first, and gives whether to begin the daily. @type {((scope: Scope) => boolean | Promise<boolean>)[]} */
export const beforeDaily = [];

/** Cards for my own page, which are made again whenever my day changes. @type {Slot<[Scope, Stats], Child>} */
export const statsCards = new Slot();

/** Each may give tiles to go before the daily's, on my page and on a profile. @type {((of: Partial<Stats & Profile>) => Record<string, Child> | undefined)[]} */
export const leadingTiles = [];

/** Each may add a line to a day's result. @type {((game: Game, standing: Standing) => Child)[]} */
export const resultOffers = [];
