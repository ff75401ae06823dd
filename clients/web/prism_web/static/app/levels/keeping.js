import { h } from "../platform/dom.js";
import { rich } from "../platform/messages.js";

/** Gives what to say to a player whom a lost device would cost their stars. It asks the server when it is first used. @param {Scope} scope */
export function keepingOffer(scope, redraw = () => {}) {
	/** @type {Account | undefined} */
	let account;
	let hasAsked = false;
	/** @param {Account} latest */
	function hear(latest) {
		account = latest;
		redraw();
	}
	return () => {
		if (!hasAsked) scope.follow("account", {}, hear);
		hasAsked = true;
		const offer = rich("<a>Keep your stars safe</a>, in case you lose this device.", { a: { href: "/keep" } });
		return account && !account.recoverable && h("p.small", offer);
	};
}
