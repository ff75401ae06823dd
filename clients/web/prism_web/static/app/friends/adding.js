// Adding a friend wherever I meet one, with a button that says how we stand.
import { me } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { button, tag } from "../platform/widgets.js";
import { isDeleted } from "../platform/words.js";
import { askRealName } from "../players/real-name.js";
import { followFriends, friendOf, tieTo } from "./circle.js";
import { forPlayer, nextButton } from "./playing.js";
import { scoreWords } from "./words.js";

const TIES = { friend: tr("tag|your friend"), asked: tr("tag|asked"), blocked: tr("tag|blocked") };

/** @param {Player} player */
export const isSomebodyElse = (player) => player.id !== me.id && !isDeleted(player);

/** @param {Scope} scope @param {Player} player */
export function friendButton(scope, player, look = "") {
	if (!isSomebodyElse(player)) return null;
	const tie = tieTo(player.id);
	if (tie !== "none" && tie !== "asking") return tag(TIES[tie]);
	async function add() {
		await askRealName(scope);
		await scope.askNow("friend_add", { player: player.id });
	}
	return forPlayer(player, button(tie === "asking" ? tr("Accept") : tr("Add friend"), add, look));
}

/** @param {Scope} scope @param {() => unknown} redraw */
export async function memberButton(scope, redraw) {
	await followFriends(scope, redraw);
	return (/** @type {Player} */ player) => friendButton(scope, player, ".slim");
}

/** One who has just been banned or deleted has none. @param {Scope} scope @param {Player} player @returns {Promise<WinsAndLosses>} */
export const scoreAgainst = (scope, player) =>
	scope.ask("head_to_head", { player: player.id }).catch(() => ({ wins: 0, losses: 0 }));

/** Our score, and a button. @param {Scope} scope @param {Player} player @param {WinsAndLosses} [score] @param {boolean} [offersGame] */
export async function usTwo(scope, player, score, offersGame = false) {
	if (!isSomebodyElse(player)) return null;
	const root = h("div.us-two");
	const first = score ?? (await scoreAgainst(scope, player));
	await followFriends(scope, draw);
	function draw() {
		const friend = friendOf(player.id);
		const words = scoreWords(friend ?? first);
		patch(root, words && h("b", words), friendButton(scope, player), offersGame && friend && nextButton(scope, friend));
	}
	draw();
	return root;
}

/** @param {Scope} scope @param {Profile} profile */
export const usTwoOnProfile = (scope, { player, score }) => usTwo(scope, player, score, true);
