// Registers the service worker, which lets the page open with no network.

async function registerWorker() {
	try {
		await navigator.serviceWorker.register("/sw.js");
	} catch {
		// An insecure origin has no service workers, and a browser may block them. Online, the page needs none.
	}
}

// The worker downloads every file, which must not hold up the first view.
const firstView = new MutationObserver(() => {
	firstView.disconnect();
	registerWorker();
});
firstView.observe(/** @type {HTMLElement} */ (document.querySelector("main")), { childList: true });
