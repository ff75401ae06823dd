// The server's HttpOnly copy of my token. It outlasts the browser's storage, and goes along into a home-screen app.
import { withBase } from "./site.js";

/** One request at a time, so that a clearing cannot overtake the next token. @type {Promise<unknown>} */
let cookieRequests = Promise.resolve();

/** If this fails, the next `welcome` says so. @param {string} token An empty one clears the cookie. */
export function setCookie(token) {
	const headers = { "Prism-Page": location.protocol, ...(token && { Authorization: `Bearer ${token}` }) };
	cookieRequests = cookieRequests
		.then(() => fetch(withBase("/cookie"), { headers }))
		.then((reply) => reply.text())
		.catch(() => {});
}
