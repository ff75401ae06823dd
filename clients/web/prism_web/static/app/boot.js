// The server puts this into the page itself, so that it runs even if no other file arrives.
// A page's files are gone once every node has been upgraded, and the cure is the new page.
{
	const MOST_TRIES = 8;
	const QUIET_TRIES = 4;
	const FORGOTTEN_AFTER_MS = 60_000;
	let isComing = false;

	// Counted in the window's name, which outlasts a reload even where storage is blocked.
	const triesMade = () => {
		const [tries, at] = window.name.split(" ").map(Number);
		return Date.now() - at < FORGOTTEN_AFTER_MS ? tries : 0;
	};

	window.loadAgain = () => {
		const made = triesMade();
		if (isComing || made >= MOST_TRIES) return isComing;
		isComing = true;
		dispatchEvent(new Event("loadagain"));
		window.name = `${made + 1} ${Date.now()}`;
		// Ever more slowly, so that the tries outlast an upgrade in which two releases take turns.
		setTimeout(() => location.reload(), made && 50 * 2 ** made * (1 + Math.random()));
		return true;
	};

	/** @param {Event} event */
	const onMissingFile = ({ target }) => {
		if (!(target instanceof Element && target.matches("script, [rel=stylesheet]"))) return;
		if (window.loadAgain() && triesMade() <= QUIET_TRIES) return;
		const say = () => document.querySelector("#no-files")?.removeAttribute("hidden");
		addEventListener("load", say);
	};
	addEventListener("error", onMissingFile, true);
	addEventListener("load", () => removeEventListener("error", onMissingFile, true));
}
