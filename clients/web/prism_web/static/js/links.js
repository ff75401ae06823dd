// Codes and links as people type and paste them.

/** Unlike `decodeURIComponent`, this takes a stray % as itself. @param {string} text */
const decoded = (text) => new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text") ?? "";

/** A part of an address, without the end of the sentence that it was pasted from. @param {string} part */
export const withoutPunctuation = (part) => decoded(part).replace(/[\p{P}\p{S}\s]+$/u, "");

/** A race's code, however it was typed. @param {string} typed */
export const plainCode = (typed) =>
	typed
		.normalize("NFKC")
		.toUpperCase()
		.replace(/[^\p{L}\p{N}]/gu, "");

/** Where a race's code leads, or any of our links, even inside a message. @param {string} typed */
export const addressOf = (typed) =>
	typed.match(/\/(race|challenge|group|watch|review)\/\w\S*/)?.[0] ?? `/race/${plainCode(typed)}`;
