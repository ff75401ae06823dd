// What this browser remembers. Storage may be blocked or full, so each kind falls back on the next.
import { site } from "./site.js";

// Servers under different paths of one origin share its storage.
export const STORAGE_PREFIX = `prism${site.base}.`;

/** @param {Map<string, string>} memory The last resort. @param {("localStorage" | "sessionStorage")[]} kinds */
const store = (memory, kinds, remembered = () => {}) => ({
	/** @param {string} key */
	get(key) {
		if (memory.has(key)) return memory.get(key) || undefined;
		for (const kind of kinds) {
			try {
				const value = window[kind].getItem(STORAGE_PREFIX + key);
				if (value) return value;
			} catch {}
		}
	},
	/** An empty value forgets the key. @param {string} key @param {string} value */
	set(key, value) {
		memory.delete(key);
		let stored = false;
		for (const kind of kinds) {
			try {
				if (value && !stored) window[kind].setItem(STORAGE_PREFIX + key, value);
				else window[kind].removeItem(STORAGE_PREFIX + key);
				stored = true;
			} catch {}
		}
		if (stored) return;
		memory.set(key, value);
		remembered();
	},
	/** The keys that begin so, and have a value. @param {string} start */
	keys(start) {
		const keys = new Set(memory.keys());
		for (const kind of kinds) {
			try {
				for (const key of Object.keys(window[kind])) keys.add(key.slice(STORAGE_PREFIX.length));
			} catch {}
		}
		return [...keys].filter((key) => key.startsWith(start) && this.get(key));
	},
});

/** With no storage at all, the tab's history carries the player across a reload. @type {Map<string, string>} */
export const savedInHistory = new Map(history.state);

export const saved = store(savedInHistory, ["localStorage", "sessionStorage"], () =>
	history.replaceState(savedInHistory, ""),
);
/** For what changes on every pour, which is more often than browsers let the history change. */
export const savedOften = store(new Map(), ["localStorage", "sessionStorage"]);
export const savedInTab = store(new Map(), ["sessionStorage"]);
