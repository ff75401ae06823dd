// What this browser remembers. Storage may be blocked or full, so each kind falls back on the next.

/** @param {Map<string, string>} memory The last resort. @param {("localStorage" | "sessionStorage")[]} kinds */
const store = (memory, kinds, remembered = () => {}) => ({
	/** @param {string} key */
	get(key) {
		if (memory.has(key)) return memory.get(key) || undefined;
		for (const kind of kinds) {
			try {
				const value = window[kind].getItem(`prism.${key}`);
				if (value) return value;
			} catch {}
		}
	},
	/** An empty value forgets the key. @param {string} key @param {string} value */
	set(key, value) {
		memory.delete(key);
		for (const kind of kinds) {
			try {
				return value ? window[kind].setItem(`prism.${key}`, value) : window[kind].removeItem(`prism.${key}`);
			} catch {}
		}
		memory.set(key, value);
		remembered();
	},
});

/** With no storage at all, the tab's history carries the player across a reload. @type {Map<string, string>} */
export const savedInHistory = new Map(history.state);

export const saved = store(savedInHistory, ["localStorage", "sessionStorage"], () =>
	history.replaceState(savedInHistory, ""),
);
export const savedInTab = store(new Map(), ["sessionStorage"]);
