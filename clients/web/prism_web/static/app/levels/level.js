// A level on a page of its own. It opens with or without the server, and joins the server's game when it can.
import { HOW_TO_POUR } from "../games/advice.js";
import { knownGame, openOwnGame, ownGameOf } from "../games/own-game.js";
import { PlayArea } from "../games/play-area.js";
import { isWon } from "../games/rules.js";
import { mySavedGames } from "../games/saved-games.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { keepPlace } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { actions, link, page } from "../platform/widgets.js";
import { levelName, nextLevelLink } from "./links.js";
import { chapterOf, lessonOf, levelList } from "./list.js";
import { LocalTry, savedTry } from "./local-try.js";
import { ifAnsweredSoon } from "./patience.js";
import { levelParts } from "./play-parts.js";
import { hasUnsentWinOn, LEVEL_COUNT, levelProgress } from "./progress.js";

const JOIN_EVERY_MS = 200;
// The first levels say what the game is, and later ones their chapter's lesson.
const FIRST_TIPS = [
	HOW_TO_POUR,
	tr("Match par for two stars. Do it with no undo or hint for three."),
	tr("Fewest is the best total that you can still reach. Keep it at par."),
];

/** A game that this browser holds opens at once. @param {Scope} scope @param {number} level @param {Promise<OwnGame>} asked @param {boolean} showsResult */
async function gameAtHand(scope, level, asked, showsResult) {
	if (savedTry(level).length || hasUnsentWinOn(level)) return;
	const known = mySavedGames().find(({ state }) => state.kind === "level" && state.level === level)?.state;
	if (known && (showsResult || !known.stars)) return openOwnGame(scope, known.game);
	return ifAnsweredSoon(asked);
}

/** @param {PlayArea} playArea @param {LocalTry} local @param {string} game @param {number} level */
function joinWhenReady(playArea, local, game, level) {
	const waiting = playArea.scope.child();
	waiting.every(JOIN_EVERY_MS, () => {
		const ownGame = knownGame(game);
		// A win that arrived later would take the place of this try.
		if (!waiting.open || !ownGame || hasUnsentWinOn(level)) return;
		const { tubes } = local.predict();
		if (!isWon(tubes)) local.carryOnIn(ownGame);
		else if (`${tubes}` !== `${ownGame.predict().tubes}`) return;
		waiting.close();
		playArea.show(ownGame);
	});
}

/** @type {View} */
export async function levelView(scope, id, query) {
	const level = Number(id);
	if (!/^\d+$/.test(id) || level < 1 || level > LEVEL_COUNT) {
		const ways = actions(nextLevelLink(".primary"), link(tr("All levels"), "/levels"));
		return page(tr("No such level"), tr("The levels go from 1 to {most}.", { most: LEVEL_COUNT }), ways);
	}
	const asked = scope.keep("play", { level }).then(ownGameOf);
	scope.follow("levels", {}, () => {});
	const [list] = await Promise.all([levelList(), loadStyles("levels/levels")]);
	// Only the level that was sorted last opens on its result, as after a reload or on the way back from its review.
	const showsResult = () => !query.has("again") && levelProgress().last === level;
	const game = (await gameAtHand(scope, level, asked, showsResult())) ?? new LocalTry(level, list.levels[level - 1]);
	if (isWon(game.predict().tubes) && !showsResult()) game.act({ t: "reset" });
	keepPlace({ again: "" });
	const tip = FIRST_TIPS[level - 1] ?? lessonOf(list, chapterOf(level))[1];
	const playArea = new PlayArea(scope, game, levelName(level), undefined, [(area) => levelParts(area, level, tip)]);
	playArea.outcome.ariaLive = "polite";
	if (game instanceof LocalTry) asked.then(({ id }) => joinWhenReady(playArea, game, id, level));
	return h("div.stage.level", playArea.root, playArea.outcome);
}
