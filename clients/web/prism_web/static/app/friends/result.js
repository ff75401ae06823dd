// What a race leaves between me and my rivals: the score, a way to be friends, and the next duel.
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { mySeat } from "../races/seat.js";
import { friendButton, isSomebodyElse, scoreAgainst } from "./adding.js";
import { followFriends, friendOf } from "./circle.js";
import { duelButton } from "./playing.js";
import { scoreWords } from "./words.js";

/** Whoever raced, or whose replay did. @param {Racer} racer */
function personBehind({ kind, player, ghost_of }) {
	const id = kind === "person" ? player.id : ghost_of;
	const person = id && { ...player, id };
	return person && isSomebodyElse(person) ? person : undefined;
}

/** The standings are drawn several times a second, so nothing here asks for that. @param {Scope} scope @param {Race} race @returns {Promise<ResultParts>} */
export async function rivalParts(scope, race) {
	const rival = race.racers.length === 2 ? race.racers.map(personBehind).find(Boolean) : undefined;
	const isReplay = race.racers.some(({ kind }) => kind === "ghost");
	let score = "";
	/** @param {Race} state */
	async function readScore(state) {
		if (!rival || state.race !== race.race) return;
		const hasJustWon = !isReplay && mySeat(state)?.place === 1 && !score;
		if (state.state === "finished" || hasJustWon) score = scoreWords(await scoreAgainst(scope, rival));
	}
	scope.on("race", readScore);
	await Promise.all([readScore(race), followFriends(scope, () => {})]);
	return {
		summary: () => score && h("p.our-score", score),
		beside(racer, isStrip) {
			const person = personBehind(racer);
			if (!person || (isStrip && !rival)) return null;
			const isFriend = !!friendOf(person.id);
			return h(
				"span.beside",
				isStrip && score && h("b", score),
				!(isStrip && isFriend) && friendButton(scope, person, ".slim"),
			);
		},
		again() {
			const friend = isReplay && friendOf(rival?.id);
			return friend && duelButton(scope, friend, race.duel ? tr("Next duel") : tr("Rematch"), race.size);
		},
	};
}
