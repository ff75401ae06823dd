// The one WebSocket: who I am, requests and their replies, the server's clock, and getting back after a drop.
import { setCookie } from "./cookie.js";
import { deviceName } from "./device-name.js";
import { refusalWords, tr } from "./messages.js";
import { ONCE_ONLY } from "./once-only.js";
import { withBase } from "./site.js";
import { saved } from "./store.js";

const PING_MS = 2500;
const SILENCE_MS = 5000;
const SILENCE_ON_WAKING_MS = 2000;
const FIRST_ANSWER_MS = 2000;
const MAX_BACKOFF_MS = 8000;
const RETRIES = 4;
const KEPT_TOKENS = 4;
const MAX_FRAME_BYTES = 4096;
const DESPITE_BAN = ["hello", "ping", "account", "export", "delete_me", "passkey_challenge"];
const TOO_LONG = { t: "error", code: "bad_frame", message: tr("That is too long."), now: 0 };

/** The server said no, in words for a person. */
export class Refusal extends Error {
	/** @param {string} message */
	constructor(message, code = "", reason = "") {
		super(message);
		this.code = code;
		this.reason = reason;
	}
}

/** The id is remembered, so that my games can be found with no connection. */
export const me = { id: saved.get("player") ?? "", name: "" };

/** Set while my player is banned. @type {Ban | undefined} */
export let ban;

/** @type {WebSocket | undefined} */
let socket;
let online = false;
let trouble = "";
let token = "";
/** Not known until a socket's first `welcome`. @type {string | undefined} */
let tokenInCookie;
/** Why this browser has lost its player, until it has another. @type {Loss} */
let loss = "";
let lastId = 0;
let failures = 0;
let retryTimer = 0;
let pingedAt = 0;
let deadline = Infinity;
let clockOffset = 0;
/** @type {Map<number, (answer: Answer | null) => void>} */
const awaited = new Map();
const events = new EventTarget();

export const myToken = () => token;

export const serverNow = () => Date.now() + clockOffset;

/** Whether the connection has failed. The first try at one is not yet a failure. */
export const isDown = () => !!trouble;

/** @param {number} ms */
export const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** @param {Answer} answer */
export const isTemporary = (answer) => answer.code === "busy" || answer.code === "rate_limited";

/** Hear replies and pushes of one type, until the returned function is called. @type {Listen} */
export const on = (t, listener) => {
	const hear = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
	events.addEventListener(t, hear);
	return () => events.removeEventListener(t, hear);
};

/** @param {string} t @param {unknown} detail */
const emit = (t, detail) => events.dispatchEvent(new CustomEvent(t, { detail }));

/** @param {string} t */
const next = (t) => new Promise((done) => events.addEventListener(t, done, { once: true }));

export async function untilDown() {
	while (!trouble) await next("trouble");
}

/** As `untilDown`, but sooner on a link that has died without a sign, if the service worker may have opened the page without one. */
export async function untilUnreachable() {
	await Promise.race([untilDown(), pause(FIRST_ANSWER_MS)]);
	if (online || !navigator.serviceWorker?.controller) await untilDown();
}

/** For what must happen now or not at all: later, its player may have looked away. */
export async function requireOnline() {
	if (!online) await Promise.race([next("welcome"), untilDown()]);
	if (!online) throw new Refusal(tr("You are offline. Try again when the connection is back."));
}

/** @param {string} why */
function setTrouble(why) {
	trouble = why;
	emit("trouble", why);
}

/** @param {object} frame @returns {Promise<Answer | null>} */
async function transmit(frame) {
	const text = JSON.stringify({ ...frame, id: ++lastId });
	// The server would close the connection, and again each time that the request was repeated.
	if (new TextEncoder().encode(text).length > MAX_FRAME_BYTES) return TOO_LONG;
	// A closing socket takes nothing more; `drop` follows, and answers null.
	if (socket?.readyState === WebSocket.OPEN) socket.send(text);
	return new Promise((resolve) => awaited.set(lastId, resolve));
}

/** A ban holds requests back as a lost connection does, so no pour is refused and dropped. @param {string} t */
const maySend = (t) => online && (!ban || DESPITE_BAN.includes(t));

/** Send once. The answer is null if it cannot go now, or the connection drops first. @param {{ t: string, [field: string]: unknown }} frame */
export const send = async (frame) => (maySend(frame.t) ? transmit(frame) : null);

/** @param {string} t @param {Record<string, unknown>} fields */
function isSafeToResend(t, fields) {
	// A second copy would add a second device, or be told that its code is used.
	if (t === "hello") return false;
	const rule = ONCE_ONLY[t] ?? [];
	return rule !== true && rule.every((field) => (fields[field] ?? null) === null);
}

/** Send until answered, or no longer wanted. @param {string} t @returns {Promise<any>} */
export async function request(t, fields = {}, wanted = () => true) {
	for (let tries = 0; ; ) {
		while (!maySend(t)) await next("welcome");
		if (!wanted()) return;
		const answer = await send({ t, ...fields });
		if (!answer) {
			if (!isSafeToResend(t, fields))
				throw new Refusal(tr("The connection dropped before the answer. It may have worked."));
		} else if (answer.t !== "error") return answer;
		else if (isTemporary(answer) && tries < RETRIES) await pause(250 * 2 ** tries++);
		else throw new Refusal(await refusalWords(answer), answer.code, answer.reason);
	}
}

/** @type {Ask} */
export const ask = request;

/** What every `hello` says, whatever its way in. */
export const aboutThisTab = () => ({ device: deviceName(), away: document.hidden, even_if_banned: true });

/** @param {Welcome} welcome */
function onWelcome(welcome) {
	if (welcome.forgotten) loss ||= "unknown";
	const changed = me.id ? me.id !== welcome.player.id : token && token !== welcome.token;
	Object.assign(me, welcome.player);
	token = welcome.token;
	saved.set("token", token);
	saved.set("player", me.id);
	tokenInCookie ??= welcome.remembered ? token : "";
	if (tokenInCookie !== token) setCookie(token);
	tokenInCookie = token;
	clockOffset = welcome.now - Date.now();
	const banChanged = !ban !== !welcome.ban;
	ban = welcome.ban;
	online = true;
	setTrouble("");
	if (changed || welcome.forgotten) emit("identity", welcome.remembered ? "" : loss);
	else if (banChanged) emit("ban", null);
	loss = "";
}

/** Say hello by a stored token, or else by the cookie. An unknown token is kept, in case its old database returns. */
async function sayHello() {
	token = saved.get("token") ?? token;
	const known = [...new Set([token, ...(saved.get("earlier")?.split(" ") ?? [])])]
		.filter(Boolean)
		.slice(0, KEPT_TOKENS);
	for (const candidate of [...known, undefined]) {
		if (!candidate && known[0] === token) loss = "unknown";
		const answer = await transmit({ t: "hello", token: candidate, cookie: true, ...aboutThisTab() });
		if (answer?.t === "welcome" && !candidate && !answer.remembered) saved.set("made-up-name", me.name);
		if (answer?.code === "bad_token") saved.set("earlier", known.join(" "));
		else return answer?.t === "error" && dropRefused(answer);
	}
}

/** @param {Answer} answer */
async function dropRefused(answer) {
	const refused = socket;
	const why = await refusalWords(answer);
	if (socket === refused) drop(why);
}

export function connect() {
	clearTimeout(retryTimer);
	socket = new WebSocket(`${location.origin.replace("http", "ws")}${withBase("/ws")}`, "prism.v1.json");
	deadline = Date.now() + MAX_BACKOFF_MS;
	tokenInCookie = undefined;
	socket.onopen = sayHello;
	socket.onmessage = ({ data }) => {
		const frame = JSON.parse(data);
		deadline = Infinity;
		if (frame.t === "welcome") onWelcome(frame);
		// Unasked, it says that the server's clock has been set.
		if (frame.t === "pong" && !frame.re) clockOffset = frame.now - Date.now();
		if (frame.t === "signed_out") loss = frame.deleted ? "deleted" : "signed out";
		awaited.get(frame.re)?.(frame);
		awaited.delete(frame.re);
		emit(frame.t, frame);
	};
	socket.onclose = ({ code }) => {
		if (code === 4001) {
			if (loss === "deleted") emit("deleted", null);
			// Another tab may have stored a good token already.
			if (saved.get("token") === token) {
				saved.set("token", "");
				setCookie("");
			}
			token = "";
		}
		// The start or end of a ban is no trouble with the network, and the next `welcome` tells of it.
		drop(code === 4003 || (ban && online) ? "" : undefined);
	};
}

function drop(why = tr("Offline. Reconnecting…")) {
	if (!socket) return;
	socket.onopen = socket.onmessage = socket.onclose = null;
	socket.close();
	socket = undefined;
	online = false;
	deadline = Infinity;
	for (const resolve of awaited.values()) resolve(null);
	awaited.clear();
	setTrouble(why);
	// Jitter keeps a restarted server from meeting every player in the same instant.
	const backoff = Math.min(MAX_BACKOFF_MS, 400 * 2 ** failures++);
	retryTimer = setTimeout(connect, backoff * (0.5 + Math.random() / 2));
}

/** @param {number} silenceMs */
async function ping(silenceMs) {
	const sent = Date.now();
	pingedAt = sent;
	deadline = Math.min(deadline, sent + silenceMs);
	const pong = await send({ t: "ping" });
	if (pong?.t !== "pong") return;
	failures = 0;
	// A slow round trip says little about when the server read its clock.
	if (Date.now() - sent < 1000) clockOffset = pong.now - (sent + Date.now()) / 2;
}

function wake() {
	if (document.hidden) return;
	if (!socket) connect();
	else if (online) ping(SILENCE_ON_WAKING_MS);
}

/** Nothing is to start in a tab that nobody sees. */
function tellIfAway() {
	const away = document.hidden;
	request("set_away", { away }, () => away === document.hidden);
}

setInterval(() => {
	if (Date.now() > deadline) drop();
	else if (online && deadline === Infinity && Math.abs(Date.now() - pingedAt) > PING_MS) ping(SILENCE_MS);
}, 500);
document.addEventListener("visibilitychange", wake);
document.addEventListener("visibilitychange", tellIfAway);
addEventListener("online", wake);
addEventListener("offline", () => online && ping(SILENCE_ON_WAKING_MS));
// All tabs are one player: when another tab stores a different token, reconnect with that.
addEventListener("storage", () => online && (saved.get("token") ?? token) !== token && drop());
