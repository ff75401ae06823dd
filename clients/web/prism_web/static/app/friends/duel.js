// The first turn of a duel: whom it is against, and then that it is their turn.
import { HOW_TO_POUR } from "../games/advice.js";
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { setTitle } from "../platform/router.js";
import { link, nameOf } from "../platform/widgets.js";
import { date, dayOf, dotted, sentences } from "../platform/words.js";
import { circle, followFriends, friendOf } from "./circle.js";
import { myNotices } from "./inbox.js";
import { duelButton } from "./playing.js";
import { resultWords, scoreWords } from "./words.js";

/** @param {PlayArea} playArea */
export async function addDuelParts(playArea) {
	const { scope, ownGame, extras } = playArea;
	/** Remembered, since the list forgets a duel that has ended. @type {Player | undefined} */
	let rival;
	/** @type {Duel | undefined} */
	let duel;
	/** @param {Duel} each */
	const isThis = (each) => each.game === ownGame.id;
	const result = () => myNotices.find(({ kind, game }) => kind === "result" && game === ownGame.id);
	function update() {
		const friend = circle.friends.find(({ duels }) => duels?.some(isThis));
		duel = friend?.duels?.find(isThis);
		rival = friend?.player ?? result()?.by ?? rival;
		if (rival) playArea.title = tr("Duel against {name}", { name: rival.name });
		playArea.draw();
		setTitle();
	}
	function howItStands() {
		const [ending, friend] = [result(), friendOf(rival?.id)];
		const score = friend && scoreWords(friend);
		if (ending) return [resultWords(ending), score && ` · ${dotted(score)}`];
		if (!duel || !rival) return tr("This duel is over.");
		// Until the push that says so, `until` is still that of my own turn.
		if (duel.step !== "wait") return null;
		const day = date(dayOf(duel.until), { day: "numeric", month: "long" });
		return rich("Now it is {name}’s turn, until {day}. You will be told who won.", { name: nameOf(rival), day });
	}
	await followFriends(scope, update);
	playArea.root.classList.add("duel");
	extras.push({
		note: ({ run, pours }) =>
			duel ? !run && sentences(!pours && HOW_TO_POUR, tr("The faster time wins.")) : howItStands(),
		tag: () => tr("race|unrated"),
		figures: () => h("p.whose-turn", { role: "status" }, howItStands()),
		mainButton({ size }) {
			const friend = !duel && friendOf(rival?.id);
			return friend ? duelButton(scope, friend, tr("Next duel"), size) : link(tr("Your friends"), "/race", ".primary");
		},
	});
	update();
}
