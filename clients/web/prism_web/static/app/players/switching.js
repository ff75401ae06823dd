// Becoming another player. One who has something to lose is left only after a question, and stays within reach.
import { aboutThisTab, ask, ban, me, myToken, Refusal } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { pagePath } from "../platform/site.js";
import { saved } from "../platform/store.js";
import { actions, button, nameOf, toast } from "../platform/widgets.js";

// A device code has eight characters and a recovery key twenty, so a mistyped one is still taken for what it is.
const LONGEST_CODE = 11;

/** @returns {LeftPlayer[]} */
const leftPlayers = () => JSON.parse(saved.get("left") ?? "[]");

/** @param {string} forgotten A player's id. @param {LeftPlayer[]} added */
function changeLeftPlayers(forgotten, ...added) {
	const kept = [...added, ...leftPlayers().filter(({ id }) => id !== forgotten)];
	saved.set("left", kept.length ? JSON.stringify(kept) : "");
}

/** @param {Scope} scope @param {() => object | Promise<object>} wayIn Gives the fields of `hello`. */
export async function become(scope, wayIn) {
	const { player, has_played, in_charge, groups, moderator, recoverable } = await scope.askNow("account");
	const isWorthKeeping = has_played || in_charge || groups.length > 0 || moderator;
	const cost = [
		rich(
			"{name} has played here. Two players cannot be merged, but you can switch back in Settings, until this browser is cleared.",
			{ name: nameOf(player) },
		),
		!recoverable &&
			!ban && [" ", rich("To keep them for good, <a>make their recovery key first</a>.", { a: { href: "/keep" } })],
	];
	if (isWorthKeeping && !(await confirmed(scope, tr("Become another player?"), cost, tr("Sign in")))) return;
	const present = { ...player, token: myToken() };
	// Before the answer, since the page may be closed as soon as the new token is stored.
	if (isWorthKeeping) changeLeftPlayers(present.id, present);
	try {
		// Not the scope's `ask`: a new player closes the scope.
		await ask("hello", { ...(await wayIn()), ...aboutThisTab() });
	} finally {
		changeLeftPlayers(me.id);
	}
	if (me.id === present.id) toast(tr("You are {name} already.", { name: me.name }));
	else if (pagePath() === "/signin") go("/", true);
}

/** @param {Scope} scope @param {string} typed A recovery key or a device code. */
export function becomeByText(scope, typed) {
	const isCode = typed.replace(/[^\p{L}\p{N}]/gu, "").length <= LONGEST_CODE;
	return become(scope, () => (isCode ? { code: typed } : { key: typed, token: myToken() }));
}

/** @param {Scope} scope */
export function waysBack(scope) {
	/** @param {LeftPlayer} player */
	async function switchTo({ id, token, name }) {
		try {
			await become(scope, () => ({ token }));
		} catch (error) {
			if (!(error instanceof Refusal && error.code === "bad_token")) throw error;
			changeLeftPlayers(id);
			toast(tr("{name} has been signed out of this browser, or deleted.", { name }));
			go(pagePath(), true);
		}
	}
	const others = leftPlayers().filter(({ id }) => id !== me.id);
	return actions(
		others.map((player) =>
			button(h("span", rich("Switch back to {name}", { name: nameOf(player) })), () => switchTo(player)),
		),
	);
}
