// QR codes of our links. The server encodes them.
import { ask } from "./connection.js";
import { h } from "./dom.js";
import { tr } from "./messages.js";

/** Kept, since views are redrawn far more often than the server would encode. @type {Map<string, Promise<Qr>>} */
const codes = new Map();

/** @param {string} link */
function encoded(link) {
	const code = codes.get(link) ?? ask("qr", { link });
	codes.set(link, code);
	code.catch(() => codes.delete(link));
	return code;
}

/**
 * A new square `svg.qr`, as wide as its parent: black on white in any theme, with its quiet zone.
 * @param {string} link From `shareableLink`.
 */
export async function qrCode(link) {
	const { rows } = await encoded(link);
	const side = rows.length;
	const dark = rows.flatMap((row, y) =>
		[...row.matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
	);
	return h(
		"svg.qr",
		{ viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": tr("QR code of {link}", { link }) },
		{ "shape-rendering": "crispEdges", style: "forced-color-adjust:none;color-scheme:only light" },
		h("path", { d: `M0 0h${side}v${side}H0z`, fill: "#fff", stroke: "none" }),
		h("path", { d: dark.join(""), fill: "#000", stroke: "none" }),
	);
}
