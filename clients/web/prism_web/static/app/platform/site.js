// What the operator has told the server of this site, and the path that the game lives under.

/** @type {{ name: string, base: string, contact: string, has_notice: boolean }} */
export const site = {
	name: "Prism Sort",
	base: "",
	contact: "",
	has_notice: false,
	...JSON.parse(document.getElementById("site")?.textContent ?? "{}"),
};

/** The rest of the page writes paths as if the game were at the root. @param {string} path */
export const withBase = (path) => site.base + path;

/** @param {string} path */
export const withoutBase = (path) =>
	`${path}/`.startsWith(`${site.base}/`) ? path.slice(site.base.length) || "/" : path;

export const pagePath = () => withoutBase(location.pathname);
