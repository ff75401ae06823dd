// A finished run, move by move: the graph of Fewest, the better pours, and a replay.
import { me } from "../connection.js";
import { fill, h, patch } from "../dom.js";
import { BlindNote } from "../game/blind-note.js";
import { Board } from "../game/board.js";
import { openOwnGame } from "../game/own-game.js";
import { startGame } from "../game/result.js";
import { parseBoard, replay } from "../game/rules.js";
import { score } from "../game/score.js";
import { whySentence } from "../game/why.js";
import { tr } from "../messages.js";
import { profileLink } from "../profile-link.js";
import { go, render } from "../router.js";
import { loadStyles } from "../styles.js";
import { actions, button, card, choice, link, markTag, nameOf, page, tabs } from "../widgets.js";
import { boardName, clock, count, fewestName, listOf, nameIn, pourName, sentences } from "../words.js";
import { explanation } from "./coach/explanation.js";
import { reportButton } from "./report.js";

const STEP_MS = 650;
const LONGEST_PAUSE_MS = 2500;
const ACTIONS = { undo: tr("An undo."), reset: tr("A reset."), hint: tr("A hint."), enter: tr("The race begins.") };

/** The ways through a game, each a list of steps. @param {Review} review @returns {Record<string, Step[]>} */
function linesOf({ steps, line, deal, perfect, par }) {
	const boards = deal && perfect ? replay(deal, perfect) : [];
	return {
		line: line.map((index) => steps[index]),
		all: steps,
		perfect: (perfect ?? []).map((pour, index) => {
			const moves = index + 1;
			return {
				kind: "pour",
				pour,
				moves,
				pours: moves,
				fewest: par,
				sorted: 0,
				at_ms: moves * STEP_MS,
				tubes: boards[moves].join("/"),
			};
		}),
	};
}

/** @param {Step} step */
const isMistake = (step) => step.cost || step.fatal;

/** @param {Step} [step] */
function describe(step) {
	if (!step) return tr("Sorted.");
	if (step.kind !== "pour") return nameIn(ACTIONS, step.kind);
	return sentences(effectOf(step), step.best && tr("Better: {pour}.", { pour: pourName(step.best) }));
}

/** @param {Step} step */
function effectOf({ moves, pour, fatal, cost, fewest }) {
	const move = tr("Move {n}", { n: moves }) + (pour ? ` (${pourName(pour)})` : "");
	if (fatal) return tr("{move} led to a dead end.", { move });
	if (cost) return tr("{move} cost {n, plural, one {# move} other {# moves}}.", { move, n: cost });
	return fewest ? tr("{move} was as good as any.", { move }) : tr("{move} came after a dead end.", { move });
}

/** A column a step, as high as Fewest after it. @param {Step[]} steps @param {number} par @param {number} at @param {(at: number) => void} seek */
function graph(steps, par, at, seek) {
	const top = steps.reduce((most, { fewest }) => Math.max(most, fewest ?? 0), par + 2);
	const height = (/** @type {number} */ fewest) => `--share:${(fewest - par + 1) / (top - par + 1)}`;
	return h(
		"div.graph",
		{
			role: "img",
			"aria-label": tr("Fewest by move: {list}", { list: listOf(steps.map(({ fewest }) => fewestName(fewest))) }),
		},
		h("span", { style: height(top) }, top),
		h("span", { style: height(par) }, tr("par {par}", { par })),
		steps.map((step, index) =>
			h("i", {
				class: `${step.fewest ? (step.cost ? "costly" : "") : "dead"} ${index === at ? "here" : ""}`,
				style: height(step.fewest ?? top),
				onclick: () => seek(index),
			}),
		),
	);
}

/** @param {number} chance */
function routineWords(chance) {
	const percent = Math.min(99, Math.round(chance * 100));
	if (chance === 1) return tr("A player who never looks ahead cannot miss par here.");
	if (percent)
		return tr("A player who never looks ahead is on par {n, plural, one {once} other {# times}} in 100 here.", {
			n: percent,
		});
	return chance
		? tr("A player who never looks ahead is on par less than once in 100 here.")
		: tr("A player who never looks ahead is never on par here.");
}

/** @param {NonNullable<Review["daily"]>} daily @param {() => void} show */
const crowd = ({ routine_chance: chance, players, departure }, show) =>
	card(
		tr("This board"),
		typeof chance === "number" && h("p", routineWords(chance)),
		departure && [
			h(
				"p",
				tr(
					"{misled} of {players, plural, one {# player} other {# players}} made the same first mistake, on move {move}.",
					{ misled: departure.players, players, move: departure.move },
				),
			),
			actions(button(tr("Show that pour"), show)),
		],
	);

/** For a line with no mistake in it. @param {Step[]} all Every step of the run, undone or not. */
function flawless(all) {
	const undone = all.filter(isMistake).length;
	if (!undone) return tr("No pour was wasted.");
	return tr(
		"The finish wastes no move, after {n, plural, one {# mistake} other {# mistakes}} taken back. “Every pour” shows {n, plural, one {it} other {them}}.",
		{ n: undone },
	);
}

/** My own game begins a new run; another's board becomes practice. @param {Scope} scope @param {Review} review */
async function playAgain(scope, { game, player, day, deal }) {
	if (player.id !== me.id) return startGame(scope, day ? { day } : { deal });
	const ownGame = await openOwnGame(scope, game);
	if (ownGame.state.status === "won" && !ownGame.ahead.length) ownGame.act({ t: "reset" });
	go(`/game/${game}`);
}

/** The review stays blind only as long as today stays as it is. @param {Scope} scope @param {Review} review */
async function blindNote(scope, review) {
	const note = new BlindNote(scope);
	await note.ready;
	note.show(review);
	scope.on("today", render);
	return note.root;
}

/** My own game of an event comes with my account's name, which must not show beside it. @param {Review} review */
function whose({ player, in_event }) {
	if (!in_event) return profileLink(player);
	return player.id === me.id ? tr("Event") : nameOf(player);
}

/** @type {View} */
export async function reviewView(scope, game, query) {
	const [review] = await Promise.all([
		scope.ask("review", { game, run: Number(query.get("run")) }),
		loadStyles("coach"),
	]);
	const { par, deal, daily } = review;
	const lines = linesOf(review);
	const board = new Board();
	const [figures, chart, mistakes] = [h("div.score"), h("div"), h("div")];
	const lesson = h("section.card.lesson", { hidden: true });
	const advice = h("p.advice", { role: "status" });
	const scrubber = h("input", { type: "range", "aria-label": tr("Position") });
	scrubber.oninput = () => seek(scrubber.valueAsNumber);
	const toggle = button(
		tr("animation|Play"),
		() => (timer ? seek(at) : seek(at < steps.length ? at : 0, true)),
		".primary",
	);
	let steps = lines.line;
	let at = 0;
	let timer = 0;
	scope.cleanups.push(() => clearTimeout(timer));

	/** Show the board before a step, and that step on it. @param {Partial<Step>} now @param {Step} [next] */
	function show({ tubes = deal ?? "", sorted, moves = 0, fewest = par }, next) {
		if (deal) board.show(parseBoard(tubes));
		else board.cover(review.colours, sorted);
		board.point(next?.best ?? next?.pour, next?.best && next.pour);
		patch(figures, score({ moves, par, fewest }));
		patch(advice, describe(next));
		teach(timer ? undefined : next);
	}

	/** The board on which a step was made. @param {Step} step */
	const boardBefore = (step) => parseBoard(review.steps[review.steps.indexOf(step) - 1]?.tubes ?? deal ?? "");

	/** @param {Step} [step] */
	function teach(step) {
		lesson.hidden = !step?.why;
		if (!step?.why) return fill(lesson);
		const from = { game, run: review.run, step: review.steps.indexOf(step) };
		const tryAgain = async () => go(`/game/${(await scope.askNow("try_again", from)).game}`);
		const heading = h("header", h("h2", tr("Why")), button(tr("Try again from here"), tryAgain, ".primary"));
		fill(lesson, heading, explanation(scope, boardBefore(step), step));
	}

	/** @param {Step} step @param {number} index */
	const mistakeEntry = (step, index) =>
		h(
			"button.entry.mistake",
			{ onclick: () => jumpTo(index) },
			describe(step),
			step.why && step.pour && h("span.quiet", whySentence(step.why, boardBefore(step), step.pour)),
		);

	/** @param {number} position */
	function seek(position, playing = false) {
		clearTimeout(timer);
		at = Math.max(0, Math.min(position, steps.length));
		const [now = { at_ms: 0 }, next] = [steps[at - 1], steps[at]];
		const wait = Math.min(LONGEST_PAUSE_MS, Math.max(STEP_MS / 2, next?.at_ms - now.at_ms));
		timer = playing && next ? setTimeout(seek, wait, at + 1, true) : 0;
		show(now, next);
		Object.assign(scrubber, { max: steps.length, value: at });
		patch(toggle, timer ? tr("Pause") : tr("animation|Play"));
		patch(chart, graph(steps, par, at, jumpTo));
		patch(
			mistakes,
			steps.map((step, index) => !!isMistake(step) && mistakeEntry(step, index)),
			!steps.some(isMistake) && steps !== lines.perfect && h("p.quiet", flawless(lines.all)),
		);
	}

	/** From a control that may be a long way from the board. @param {number} position */
	function jumpTo(position) {
		seek(position);
		playArea.scrollIntoView({ block: lesson.hidden ? "nearest" : "start" });
		lesson.querySelector("button")?.focus({ preventScroll: true });
	}

	function showDeparture() {
		if (!daily?.departure) return;
		const { move, tubes, pour, best } = daily.departure;
		jumpTo(at);
		show({ tubes, moves: move - 1 });
		board.point(best, pour);
		patch(
			advice,
			sentences(
				tr("Most went wrong with {pour}.", { pour: pourName(pour) }),
				tr("Better: {pour}.", { pour: pourName(best) }),
			),
		);
	}

	/** @param {string} name */
	function chooseLine(name) {
		steps = lines[name];
		seek(0);
	}

	seek(0);
	const step = (/** @type {string} */ name, /** @type {number} */ by) =>
		h("button.button", { "aria-label": name, onclick: () => seek(at + by) }, by < 0 ? "‹" : "›");
	const controls = h("div.stepper", toggle, step(tr("Back"), -1), scrubber, step(tr("Forward"), 1));
	const playArea = h("section.play-area.watched", figures, board.root, advice, controls);
	const again = review.player.id === me.id ? tr("Play again") : tr("Play this board");
	return page(
		tr("Review"),
		[
			whose(review),
			review.mark && [" ", markTag(review.player, review.mark)],
			` · ${boardName(review)} · ${count(review.moves, "move")} · ${count(review.pours, "pour")} · ${clock(review.time_ms)}`,
		],
		review.runs > 1 &&
			tabs(
				tr("tries at a board|Runs"),
				Array.from({ length: review.runs }, (_, run) => [
					tr("try at a board|Run {n}", { n: run + 1 }),
					`/review/${game}?run=${run}`,
					run === review.run,
				]),
			),
		!deal && (await blindNote(scope, review)),
		h(
			"div.columns.review",
			h("div.stack", playArea, lesson),
			h(
				"div.stack",
				card(
					tr("Fewest by move"),
					chart,
					choice(
						tr("what to show|Show"),
						{ line: tr("the winning pours|Finish"), all: tr("Every pour"), ...(deal && { perfect: tr("Perfect") }) },
						"line",
						chooseLine,
					),
					mistakes,
				),
				daily && crowd(daily, showDeparture),
				actions(
					deal && button(again, () => playAgain(scope, review)),
					!review.in_event && [
						!review.mark && link(tr("Race this game’s ghost"), `/challenge/${game}`),
						(review.reportable || (!deal && review.player.id !== me.id)) && reportButton(scope, { game }),
					],
				),
			),
		),
	);
}
