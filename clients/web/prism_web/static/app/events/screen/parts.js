// Small pieces that the scenes share.

import { makeBall } from "../../games/board.js";
import { reducedMotion } from "../../games/flight.js";
import { BRIGHT, PALETTE } from "../../games/palette.js";
import { SIZES } from "../../games/words.js";
import { h } from "../../platform/dom.js";
import { locale } from "../../platform/language.js";
import { tr } from "../../platform/messages.js";
import { clock, nameIn, shownName } from "../../platform/words.js";

/** A player keeps one colour from the lobby to the podium, so that the room can follow them. @param {Player} player */
const colourOf = ({ id }) => BRIGHT[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % BRIGHT.length];

/** @param {Player} player */
export const ballOf = (player) => makeBall(colourOf(player));

/** @param {Player} player */
export const paintOf = (player) => `--paint:${PALETTE[colourOf(player)][1]}`;

/** Lets the style sheet set a long text smaller. @param {string} text */
export const lengthOf = (text) => ({ style: `--length:${[...text].length}` });

/** A bot's label comes first, where a long name cannot push it out of sight. @param {Player} player */
export const wallName = (player) => (player.bot ? tr("Bot: {name}", { name: player.name }) : shownName(player));

/** @param {Player} player */
export const nickname = (player) => h("bdi.wall-name", lengthOf(wallName(player)), wallName(player));

const TENTHS = new Intl.NumberFormat(locale, { minimumFractionDigits: 1 });

/** With tenths, since a crowd finishes many to the second. @param {number} ms */
export const finishTime = (ms) => clock(ms) + TENTHS.format((Math.floor(ms / 100) % 10) / 10).slice(1);

/** @param {string} size As in an event's `rounds`. */
export const roundName = (size) => (size === "daily" ? tr("Today’s board") : nameIn(SIZES, size));

/** Set a text that the clock drives, and so is nearly always as it was. @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
	if (element.textContent === text) return false;
	element.textContent = text;
	return true;
}

/** @param {Element} element */
export const pop = (element) =>
	reducedMotion.matches ||
	element.animate({ scale: [0.4, 1], opacity: [0, 1] }, { duration: 400, easing: "cubic-bezier(.3,1.5,.5,1)" });
