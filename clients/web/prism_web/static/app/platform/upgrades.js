// A page that is open across an upgrade may find that the files of its release are gone.
import { withBase } from "./site.js";

const failedLoads = new WeakSet();

/** Whether `fromRelease` threw it, for a view's own code or for a part that another feature adds. @param {any} error */
export const isFailedLoad = (error) => failedLoads.has(error);

/** A file by its path in the release. It fails as a missing module does. @param {string} path @param {AbortSignal} [signal] */
export async function fetchFile(path, signal) {
	const reply = await fetch(new URL(`../../${path}`, import.meta.url), { signal });
	if (!reply.ok) throw new TypeError(`${path} is not being served.`);
	return reply;
}

/**
 * If a file is missing though the server answers, load the page anew, at the address that it has moved to.
 * @template T @param {Promise<T>} loading @returns {Promise<T>}
 */
export const fromRelease = (loading) =>
	loading.catch(async (error) => {
		// With no server, a reload would swap a page that plays on for the browser's error.
		const isServed = () =>
			fetch(withBase("/"), { method: "HEAD" }).then(
				({ ok }) => ok,
				() => false,
			);
		if (error instanceof TypeError && (await isServed()) && window.loadAgain()) return new Promise(() => {});
		failedLoads.add(error);
		throw error;
	});
