// Registers the service worker, which lets the page open with no network.
import { language } from "./language.js";
import { withBase } from "./site.js";

async function registerWorker() {
	const script = new URL("../../sw.js", import.meta.url);
	// It keeps this language's catalogue, and no other.
	if (language !== "en") script.searchParams.set("language", language);
	try {
		// Each release has its own address for the worker, so the browser need not ask whether it has changed.
		await navigator.serviceWorker.register(script, { scope: withBase("/"), updateViaCache: "all" });
	} catch {
		// An insecure origin has no service workers, and a browser may block them. Online, the page needs none.
	}
}

// The worker downloads the other views, which must not hold up the first view.
const firstView = new MutationObserver(() => {
	firstView.disconnect();
	registerWorker();
});
firstView.observe(/** @type {HTMLElement} */ (document.querySelector("main")), { childList: true });
