import { h } from "../platform/dom.js";
import { nameOf } from "../platform/widgets.js";
import { isDeleted } from "../platform/words.js";

/** A player's name, leading to their profile. Not for a ghost, a bot or an event's nickname. @param {Player} player */
export const profileLink = (player) =>
	isDeleted(player) ? nameOf(player) : h("a.player", { href: `/player/${player.id}` }, nameOf(player));
