// Ending a friendship, taking back a request, blocking and unblocking.
import { confirmed } from "../platform/dialogs.js";
import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { actions, button, card, link, page } from "../platform/widgets.js";
import { circle, followFriends, tieTo } from "./circle.js";
import { showMyLink } from "./link.js";
import { forPlayer } from "./playing.js";
import { playerRow } from "./rows.js";

/** @param {Scope} scope @param {string} player */
function quietButtons(scope, player) {
	const tie = tieTo(player);
	const remove = () => scope.askNow("friend_remove", { player });
	async function unfriend() {
		const cost = tr("Your open duels end, and the score stays. They are not told.");
		if (await confirmed(scope, tr("Remove this friend?"), cost, tr("Remove"))) await remove();
	}
	async function block() {
		const cost = tr("You will not be friends, and no request or notice of theirs will reach you. They are not told.");
		if (await confirmed(scope, tr("Block this player?"), cost, tr("Block"))) await scope.askNow("block", { player });
	}
	if (tie === "blocked")
		return [button(tr("Unblock"), () => scope.askNow("block", { player, blocked: false }), ".plain")];
	return [
		...(tie === "friend" ? [button(tr("Unfriend"), unfriend, ".plain")] : []),
		...(tie === "asked" ? [button(tr("Withdraw"), remove, ".plain")] : []),
		button(tr("Block"), block, ".plain"),
	];
}

/** For a profile. @param {Scope} scope @param {{ player?: string }} subject */
export async function partingButtons(scope, { player }) {
	if (!player) return null;
	const root = h("div.actions");
	const draw = () => patch(root, quietButtons(scope, player));
	await followFriends(scope, draw);
	draw();
	return root;
}

/** @type {View} */
export async function manageView(scope) {
	const lists = h("div.stack");
	/** @param {Player} player */
	const row = (player) =>
		playerRow(
			{ player },
			null,
			quietButtons(scope, player.id).map((each) => forPlayer(player, each)),
		);
	/** @param {string} title @param {Player[]} players */
	const list = (title, players) => players.length > 0 && card(title, h("ul.rows.friends", players.map(row)));
	function draw() {
		const friends = circle.friends.map(({ player }) => player).sort((a, b) => a.name.localeCompare(b.name));
		patch(
			lists,
			list(tr("Your requests"), circle.asked),
			list(tr("Blocked"), circle.blocked),
			list(tr("Friends"), friends),
		);
	}
	await followFriends(scope, draw);
	draw();
	return page(
		tr("Your friends"),
		tr(
			"Unless your games are private, friends see when you are online, whether you have played today, your level and your best Rush.",
		),
		actions(
			button(tr("Add a friend"), () => showMyLink(scope), ".primary"),
			link(tr("beside play|Race"), "/race"),
		),
		lists,
	);
}
