// Registers the service worker, which lets the page open with no network.

async function registerWorker() {
	try {
		// Each release has its own address for the worker, so the browser need not ask whether it has changed.
		await navigator.serviceWorker.register(new URL("../sw.js", import.meta.url), { scope: "/", updateViaCache: "all" });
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
