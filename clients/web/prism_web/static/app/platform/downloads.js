// Saving text as a file on the player's device.
import { h } from "./dom.js";

/** A `file` reply, or the like. @param {{name: string, media_type: string, text: string}} file */
export function saveFile({ name, media_type, text }) {
	h("a", { href: URL.createObjectURL(new Blob([text], { type: media_type })), download: name }).click();
}
