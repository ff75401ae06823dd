// Codes and links as people type and paste them, and the links that we hand out.
import { on } from "./connection.js";
import { tr } from "./messages.js";
import { site } from "./site.js";

const ONLY_THIS_MACHINE = tr(
	"Only this machine can open the link. Open this page by an address that others can reach.",
);
const isOnLoopback = /^(127\.[\d.]+|0\.0\.0\.0|\[::(1|ffff:7f\w\w:\w+)?\]|(.+\.)?localhost\.?)$/.test(
	location.hostname,
);

/** What the server says of its links. Unless it has a public URL, any name but loopback is right as it is. @type {Partial<Welcome>} */
let sharing = {};
on("welcome", (welcome) => {
	sharing = isOnLoopback || welcome.public_url ? welcome : {};
});

/** A link for other people. Show `linkWarning()` beside it. @param {string} path */
export const shareableLink = (path = "") => (sharing.share_url ?? location.origin + site.base) + path;

/** Why others may be unable to open such a link, and what to do; or "". */
export const linkWarning = () =>
	sharing.share_warning ? tr(sharing.share_warning) : isOnLoopback && !sharing.share_url ? ONLY_THIS_MACHINE : "";

/** Unlike `decodeURIComponent`, this takes a stray % as itself. @param {string} text */
const decoded = (text) => new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text") ?? "";

/** A part of an address, without the end of the sentence that it was pasted from. @param {string} part */
export const withoutPunctuation = (part) => decoded(part).replace(/[\p{P}\p{S}\p{Cf}\s]+$/u, "");

/** A race's or an event's code, however it was typed. @param {string} typed */
export const plainCode = (typed) =>
	typed
		.normalize("NFKC")
		.toUpperCase()
		.replace(/[^\p{L}\p{N}]/gu, "");
