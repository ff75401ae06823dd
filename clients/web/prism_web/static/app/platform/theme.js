import { saved } from "./store.js";

export function applyTheme() {
	document.documentElement.dataset.theme = saved.get("theme") ?? "";
}

/** @param {string} theme "light", "dark", or "" for the system's. */
export function setTheme(theme) {
	saved.set("theme", theme);
	applyTheme();
}

addEventListener("storage", applyTheme);
