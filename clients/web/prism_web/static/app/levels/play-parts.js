// What a level adds to a game: a result that waits for nobody, and the way on.
import { confetti } from "../games/confetti.js";
import { howSorted, verdict } from "../games/result.js";
import { isWon } from "../games/rules.js";
import { stars } from "../games/stars.js";
import { runAddress } from "../games/words.js";
import { isDown } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { actions, button, link } from "../platform/widgets.js";
import { keepingOffer } from "./keeping.js";
import { CHAPTER_LEVELS, chapterOf, chapterStars, chapterTally } from "./list.js";
import { bestOn, keepWin, levelProgress, nextLevel } from "./progress.js";

// More would not fit in a frame.
const MOST_STEPS = 450;
const CONFETTI = 90;

/** The figures of a sorted board, by the server's rule for stars. @param {OwnGame} ownGame */
function figuresOf(ownGame) {
	const [{ moves, pours, hints }, { par }] = [ownGame.predict(), ownGame.state];
	return { moves, pours, hints, par, stars: moves > par ? 1 : pours > moves || hints ? 2 : 3 };
}

/** Of a very long try, the earliest pours that were taken back are left out. @param {LevelWin["steps"]} steps */
function shortened(steps) {
	const kept = [...steps];
	while (kept.length > MOST_STEPS) {
		const undone = kept.findIndex((step, at) => step && kept[at + 1] === null);
		// The last undo stays, or the try would look flawless.
		if (undone < 0 || undone + 1 === kept.lastIndexOf(null)) break;
		kept.splice(undone, 2);
	}
	return kept;
}

/** The steps of this try that the server has yet to answer. @param {OwnGame} ownGame */
function unansweredSteps({ ahead, state }) {
	const reset = ahead.findLastIndex(({ t }) => t === "reset");
	const steps = ahead
		.slice(reset + 1)
		.filter(({ t }) => t !== "hint")
		.map((action) => (action.t === "pour" ? /** @type {Pour} */ ([action.src, action.dst]) : null));
	return { steps: shortened(steps), after: reset < 0 ? state.seq : 0 };
}

/** @param {PlayArea} playArea @param {number} level @param {string} tip Shown until the first pour. @returns {PlayParts} */
export function levelParts(playArea, level, tip) {
	const [{ scope }, chapter] = [playArea, chapterOf(level)];
	const offerToKeep = keepingOffer(scope);
	const isSorted = () => isWon(playArea.ownGame.predict().tubes);
	/** My best stars here before the try on the board. */
	let before = playArea.ownGame.state.best_stars ?? 0;

	/** @param {LevelProgress} progress */
	const endsChapter = (progress) => !before && chapterTally(progress, chapter).sorted === CHAPTER_LEVELS;
	/** In this address's place, so that Back leads to where the levels were opened from. */
	function goOn() {
		const next = nextLevel(levelProgress());
		go(next ? `/level/${next}` : "/levels", true);
	}
	scope.listen("keydown", (event) => {
		if (event.key !== "Enter" || event.repeat || event.target.closest("a, button:not(.tube), dialog")) return;
		if (!isSorted()) return;
		event.preventDefault();
		goOn();
	});

	/** @param {LevelProgress} progress */
	function occasion(progress) {
		return h(
			"div.occasion",
			h("strong", tr("Chapter {n} complete!", { n: chapter })),
			!nextLevel(progress) && h("strong", tr("You have sorted every level!")),
			h("span", chapterStars(progress, chapter)),
			offerToKeep(),
		);
	}

	function result() {
		const [{ ownGame }, progress] = [playArea, levelProgress()];
		const [figures, next] = [figuresOf(ownGame), nextLevel(progress)];
		const isStored = !ownGame.ahead.length;
		const onward = next ? tr("Next: level {n}", { n: `${next}` }) : tr("All levels");
		return h(
			"section.card.result",
			stars(figures.stars, true),
			h("h2", verdict(figures), before > 0 && figures.stars > before && h("span.tag", tr("New best!"))),
			h("p.quiet.small", howSorted(figures)),
			endsChapter(progress)
				? occasion(progress)
				: figures.stars === 2 && before < 3 && h("p.small", tr("For three stars, use no undo and no hint.")),
			!isStored && isDown() && h("p.quiet.small", tr("Kept on this device, and sent once you are online.")),
			actions(
				button(tr("Play again"), () => playArea.reset()),
				isStored
					? link(tr("Review"), runAddress("review", ownGame.state))
					: h("button.button", { disabled: true }, tr("Review")),
			),
			h("button.button.primary", { onclick: goOn, "aria-keyshortcuts": "Enter" }, onward),
		);
	}

	return {
		onState({ pours, hints }) {
			playArea.opening = pours + hints ? "" : tip;
			if (!isSorted()) before = bestOn(levelProgress(), level);
		},
		tag: () => before > 0 && !isSorted() && stars(before),
		corner: () => h("a", { href: `/levels?chapter=${chapter}` }, tr("All levels")),
		note: ({ pours, moves, hints }) =>
			(pours > moves || hints > 0) && before < 3 && tr("Reset at any time to try for three stars."),
		onWin() {
			const { ownGame } = playArea;
			keepWin({ level, stars: figuresOf(ownGame).stars, ...unansweredSteps(ownGame) });
			playArea.draw();
			if (endsChapter(levelProgress())) confetti(document.body, CONFETTI);
		},
		ownResult: () => isSorted() && result(),
	};
}
