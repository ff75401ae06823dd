// Style sheets that only some views need, and that the first screen therefore leaves out.
import { h } from "./dom.js";
import { fromRelease } from "./upgrades.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Add a sheet to the page, once, and wait until it applies. @param {string} name As `coach/coach`. */
export function loadStyles(name) {
	const href = `${new URL(`../${name}.css`, import.meta.url)}`;
	const sheet =
		sheets.get(name) ??
		new Promise((onload, reject) => {
			const onerror = () => reject(new TypeError(`${name}.css is not being served.`));
			document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
		});
	sheets.set(name, sheet);
	sheet.catch(() => sheets.delete(name));
	return fromRelease(sheet);
}
