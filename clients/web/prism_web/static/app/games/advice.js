// The line under my board. It has a fixed height, and says the one thing that matters most just now.
import { serverNow } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { newsLink } from "../platform/news.js";
import { sentences } from "../platform/words.js";
import { isDeadStop } from "./rules.js";
import { deadWords } from "./score.js";
import { stars } from "./stars.js";
import { whySentence } from "./why.js";

export const HOW_TO_POUR = tr("Pick a tube to lift its top balls, and another to pour.");
const HEAD_START = tr("You have a head start, so this attempt does not count. Reset for one that does.");
const NOT_SAVED = tr("Sorted, but not saved yet. This device keeps it, and sends it once it is online.");

/** The pour that a hint advises. @param {Game} game @returns {Pour | undefined} */
export const hintedPour = ({ hint }) =>
	hint?.src === undefined || hint.dst === undefined ? undefined : [hint.src, hint.dst];

/** The server says why only in games that are for learning. @param {Game} game */
const whyItCost = (game) => (game.last ? whySentence(game, game.last) : "");

/** @param {PlayArea} playArea */
function whyUnanswered({ ownGame, isUnknown }) {
	if (ownGame.delayed) return tr("The server is behind. Play on: no pour is lost.");
	return isUnknown && ownGame.predict().moves > 0 && tr("Play on. Fewest returns with the network.");
}

/** @param {PlayArea} playArea @returns {Child} */
export function advice(playArea) {
	const { ownGame, remark, outage, racing, costs } = playArea;
	const { state } = ownGame;
	if (ownGame.ahead.at(-1)?.line) return h("span.unsaved", NOT_SAVED);
	if (ownGame.ahead.length && isDeadStop(playArea.board.tubes)) return deadWords({ status: "dead_stop" });
	if (ownGame.ahead.length) return remark || whyUnanswered(playArea);
	const why = whyItCost(state);
	if (state.undos) {
		const back = { onclick: () => playArea.goBack(), "aria-keyshortcuts": "B" };
		// Both sentences would not fit.
		const words = why ? sentences(tr("Dead end."), why) : deadWords(state);
		return [
			remark || words,
			h("button.button.primary", back, tr("Go back {n, plural, one {# pour} other {# pours}}", { n: state.undos })),
		];
	}
	if (remark) return remark;
	const hinted = hintedPour(state);
	if (hinted)
		return tr("Pour tube {from} into {to}, with {n, plural, one {# move} other {# moves}} to go.", {
			from: hinted[0] + 1,
			to: hinted[1] + 1,
			n: state.hint?.remaining ?? 0,
		});
	if (state.status === "won") {
		if (racing === "par" && state.moves > state.par) return tr("Sorted, but not on par. Reset to try again.");
		return h(
			"strong.cheer",
			state.moves > state.par ? tr("Sorted!") : tr("Sorted on par!"),
			!!racing && [" ", stars(state.stars ?? 0, true)],
		);
	}
	const cost = costs[state.moves - 1];
	if (cost) return sentences(tr("That pour cost {n, plural, one {# move} other {# moves}}.", { n: cost }), why);
	// The note has the deadline, which no news may keep them from seeing.
	const opensWithDeadline = !state.pours && serverNow() < (state.counts_until ?? 0);
	return (
		why ||
		outage ||
		playArea.extra("warning") ||
		(!!state.head_start && HEAD_START) ||
		(!state.moves && playArea.opening) ||
		(!opensWithDeadline && newsLink(true)) ||
		playArea.extra("note") ||
		(!state.pours && HOW_TO_POUR)
	);
}
