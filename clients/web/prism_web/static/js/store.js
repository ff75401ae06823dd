// What this browser remembers. Storage may be blocked or full, so each kind falls back on the next.

/** @param {("localStorage" | "sessionStorage")[]} kinds */
function store(...kinds) {
	/** @type {Map<string, string>} */
	const memory = new Map();
	return {
		/** @param {string} key */
		get(key) {
			if (memory.has(key)) return memory.get(key);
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
		},
	};
}

export const saved = store("localStorage", "sessionStorage");
export const savedInTab = store("sessionStorage");
