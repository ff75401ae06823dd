// My place on the day of a Rush, among everyone and among my friends.
import { me } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { nameOf } from "../platform/widgets.js";
import { leaderboardAddress } from "./words.js";

/** @param {string} label @param {Leaderboard} state @param {Choices} parts Of its address. */
const place = (label, { me: mine, total }, parts) =>
	mine &&
	h(
		"a",
		{ href: leaderboardAddress(parts) },
		h("small", label),
		h("b", rich("{rank}<small> of {total}</small>", { rank: mine.rank, total })),
	);

/** @param {Leaderboard} [friends] */
function nextToBeat(friends) {
	const at = friends?.rows.findIndex(({ player }) => player.id === me.id) ?? 0;
	const ahead = !friends?.me?.mark && friends?.rows[at - 1];
	return ahead && rich("Next to beat: {name}, with {n}.", { name: nameOf(ahead.player), n: ahead.score ?? 0 });
}

/** It is kept current. @param {Scope} scope @param {Rush} rush @param {string} dayName */
export async function myPlaces(scope, { rush, day }, dayName) {
	const root = h("div.rush-places");
	/** @type {Leaderboard | undefined} */
	let all;
	/** @type {Leaderboard | undefined} */
	let friends;

	/** @param {Leaderboard} page */
	function draw(page) {
		if (page.board !== "rush") return;
		if (page.friends) friends = page;
		else all = page;
		if (!all) return;
		const mine = all.me;
		patch(
			root,
			place(dayName, all, { day, around: "me" }),
			friends && friends.members !== 1 && place(tr("Friends"), friends, { day, friends: "1" }),
			mine && mine.game !== rush && h("p", tr("You rank by your best of the day: {n}.", { n: mine.score ?? 0 })),
			h("p", nextToBeat(friends)),
		);
	}
	await Promise.all([
		scope.follow("leaderboard", { board: "rush", day, limit: 1 }, draw),
		scope.follow("leaderboard", { board: "rush", day, friends: true, around: true, limit: 3, beside: true }, draw),
	]);
	return root;
}
