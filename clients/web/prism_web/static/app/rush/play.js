// My running Rush: one board after another, under one clock.
import { HOW_TO_POUR } from "../games/advice.js";
import { knownGame } from "../games/own-game.js";
import { PlayArea } from "../games/play-area.js";
import { isWon } from "../games/rules.js";
import { boardName, outageWords } from "../games/words.js";
import { isDown, pause } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { fill, h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { setTitle } from "../platform/router.js";
import { buzz, sound } from "../platform/sound.js";
import { announce, toast } from "../platform/widgets.js";
import { clock, sentences } from "../platform/words.js";
import { LAST_SECONDS, Scoreboard } from "./scoreboard.js";

// Nobody reads a board so soon, so a tap within this time was meant for the last one.
const SETTLING_MS = 250;
const TICK_MS = 100;
const MISTAKE_BUZZ_MS = 120;
const SECONDS_ANNOUNCED = [60, 30, LAST_SECONDS];

/** The line under a board may be gone before it is read. @param {News} news */
const tellRefusal = ({ refusal }) => refusal && toast(refusal);

class RunningRush {
	root = h("div.stage.rush");
	/** @type {PlayArea | undefined} */
	area;
	/** The board that had the screen when the last press began. @type {PlayArea | undefined} */
	pressed;
	/** @type {OwnGame[]} */
	heard = [];
	isSettling = false;
	secondsLeft = Infinity;
	/** What to say until a board's first pour. */
	opening = HOW_TO_POUR;

	/** @param {Scope} scope @param {Rush} rush */
	constructor(scope, rush) {
		this.scope = scope;
		this.rush = rush;
		this.scoreboard = new Scoreboard(scope, rush.best);
		scope.cleanups.push(() => this.listenTo([]));
		scope.on("rush", (latest) => this.hearRush(latest));
		scope.on("game", (game) => game.rush && this.hear(game.rush, game.game));
		this.hearRush(rush);
		scope.every(TICK_MS, () => this.tick());
		this.root.addEventListener("pointerdown", () => (this.pressed = this.area), true);
		// The winning pour is made by the press, and its finger lifts from the next board.
		const dropLateClick = (/** @type {MouseEvent} */ event) => {
			if (event.detail && this.pressed && this.pressed !== this.area) event.stopPropagation();
			this.pressed = undefined;
		};
		this.root.addEventListener("click", dropLateClick, true);
	}

	/** @param {Rush} rush */
	hearRush(rush) {
		if (rush.rush !== this.rush.rush) return;
		this.rush = rush;
		// A board's own frames have the newest score.
		const score = this.area?.ownGame.id === rush.game ? this.scoreboard.figures?.score : undefined;
		this.hear({ ...rush, score: score ?? rush.score }, rush.game);
	}

	/** @param {RushFigures} figures @param {string} game */
	hear(figures, game) {
		if (figures.rush !== this.rush.rush) return;
		if (this.scoreboard.show(figures)) {
			sound("mistake");
			buzz(MISTAKE_BUZZ_MS);
		}
		const ownGame = knownGame(game);
		if (ownGame && figures.board > (this.area?.ownGame.state.rush?.board ?? 0)) this.showBoard(ownGame);
		this.tick();
	}

	/** @param {OwnGame} ownGame */
	showBoard(ownGame) {
		const last = this.area;
		const hadFocus = !!last?.board.root.contains(document.activeElement);
		if (last) this.putAway(last);
		this.listenTo([...this.heard.slice(-1), ownGame]);
		const area = new PlayArea(this.scope.child(), ownGame, boardName(ownGame.state), undefined, [
			(playArea) => this.partsOf(playArea),
		]);
		this.area = area;
		area.root.append(this.scoreboard.root);
		fill(this.root, area.root);
		setTitle();
		this.isSettling = !!last;
		pause(SETTLING_MS).then(() => {
			if (this.area !== area) return;
			this.isSettling = false;
			this.tick();
			if (hadFocus) area.board.cells[0].focus({ preventScroll: true });
		});
	}

	/** @param {PlayArea} area */
	putAway({ scope, ownGame }) {
		const { par, rush } = ownGame.state;
		scope.close();
		this.opening = tr("Board {number} sorted: {n, plural, one {# point} other {# points}}.", {
			number: rush?.board ?? 0,
			n: par,
		});
		announce(this.opening);
	}

	/** The last board is still heard, since the answers to its pours may come after the next. @param {OwnGame[]} games */
	listenTo(games) {
		for (const { listeners } of this.heard) listeners.delete(tellRefusal);
		this.heard = games;
		for (const { listeners } of games) listeners.add(tellRefusal);
	}

	/** @param {PlayArea} area @returns {PlayParts} */
	partsOf(area) {
		area.racing = "rush";
		const giveUp = () => h("button.give-up", { onclick: () => this.giveUp() }, tr("Give up"));
		return {
			corner: giveUp,
			noHint: () => tr("There are no hints in a Rush."),
			advice: () => this.advice(area),
			warning: ({ pours, par }) =>
				(!!this.rush.outage_ms && outageWords(this.rush.outage_ms)) ||
				h("span.quiet", pours ? tr("par {par}", { par }) : this.opening),
		};
	}

	/** What is true of a Rush, where the usual advice is not. @param {PlayArea} area @returns {Child} */
	advice({ ownGame, isUnknown, board, costs, remark }) {
		const { state, ahead, delayed } = ownGame;
		const isCutOff = isDown() || isUnknown || delayed;
		if (!this.scoreboard.msLeft)
			return h("strong", sentences(tr("Time is up."), isCutOff && tr("Your score comes with the network.")));
		if (isCutOff) return h("strong.warn", tr("No connection. The clock runs on, and pours count when they arrive."));
		if (isWon(board.tubes)) return tr("Sorted!");
		const isMistake = !ahead.length && !remark && !state.undos && !!state.last && costs[state.moves - 1] > 0;
		return isMistake && h("strong.warn", tr("That pour cost 5 seconds. Undo it, or play on."));
	}

	async giveUp() {
		const cost = tr("It ends now, with the score that you have.");
		if (await confirmed(this.scope, tr("Give up this Rush?"), cost, tr("Give up")))
			await this.scope.askNow("rush_end", { rush: this.rush.rush });
	}

	tick() {
		const { area, secondsLeft: before } = this;
		const seconds = Math.ceil(this.scoreboard.msLeft / 1000);
		if (area) {
			area.board.root.inert = this.isSettling || !seconds;
			area.tools.inert = !seconds;
		}
		this.root.classList.toggle("time-up", !seconds);
		this.secondsLeft = seconds;
		if (seconds >= before || before === Infinity) return;
		if (seconds <= LAST_SECONDS) sound(seconds ? "tick" : "dead", seconds && LAST_SECONDS - seconds);
		if (SECONDS_ANNOUNCED.some((mark) => seconds <= mark && mark < before))
			announce(tr("{time} left", { time: clock(seconds * 1000) }));
	}
}

/** @param {Scope} scope @param {Rush} rush */
export const playRush = (scope, rush) => new RunningRush(scope, rush).root;
