// My friends, those whom I have asked and those whom I have blocked, for as long as a view follows them.
import { on } from "../platform/connection.js";
import { loadStyles } from "../platform/styles.js";
import { myNotices } from "./inbox.js";

/** @type {Pick<Friends, "friends" | "asked" | "blocked">} */
export let circle = { friends: [], asked: [], blocked: [] };

on("friends", (latest) => {
	circle = latest;
});

/** Once this returns `circle` is true, and `redraw` is called whenever it or my notices change. @param {Scope} scope @param {() => unknown} redraw */
export async function followFriends(scope, redraw) {
	await Promise.all([loadStyles("friends/friends"), scope.keep("friends", { follow: true })]);
	if (!scope.open) return new Promise(() => {});
	scope.on("friends", () => redraw());
	scope.on("notices", () => redraw());
}

/** @param {string | undefined} id */
export const friendOf = (id) => circle.friends.find(({ player }) => player.id === id);

/** @param {Notice} notice */
export const isRequest = ({ kind, accepted }) => kind === "friend" && !accepted;

/** How a player and I stand. @param {string} id */
export function tieTo(id) {
	if (friendOf(id)) return "friend";
	if (circle.blocked.some((player) => player.id === id)) return "blocked";
	if (circle.asked.some((player) => player.id === id)) return "asked";
	return myNotices.some((notice) => isRequest(notice) && notice.by.id === id) ? "asking" : "none";
}
