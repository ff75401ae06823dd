// A finished run, move by move: the graph of Fewest, the better pours, and a replay.

import { me } from "../platform/connection.js";
import { fill, h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { go, keepPlace, keptCount, keptPlace, render } from "../platform/router.js";
import { loadStyles } from "../platform/styles.js";
import { actions, button, card, choice, link, markTag, nameOf, page, tabs } from "../platform/widgets.js";
import { clock, count, dotted, sentences } from "../platform/words.js";
import { subjectButtons } from "../players/hooks.js";
import { profileLink } from "../players/profile-link.js";
import { BlindNote } from "./blind-note.js";
import { Board } from "./board.js";
import { explanation } from "./explanation.js";
import { modeOfBoard } from "./modes.js";
import { openOwnGame } from "./own-game.js";
import { reportableIfPrivate } from "./private-result.js";
import { startGame } from "./result.js";
import { crowd, describe, flawless, graph, isMistake } from "./review-parts.js";
import { parseBoard, replay } from "./rules.js";
import { score } from "./score.js";
import { stars } from "./stars.js";
import { whySentence } from "./why.js";
import { boardName, hasGhost, isTimed, pourEnds, runAddress, takenBack } from "./words.js";

const STEP_MS = 650;
const LONGEST_PAUSE_MS = 2500;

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

/** My own game begins a new run; another's board becomes practice. @param {Scope} scope @param {Review} review */
async function playAgain(scope, review) {
	const [{ game, player, day, deal }, mode] = [review, modeOfBoard(review)];
	if (mode?.pageToPlayAgain) return go(mode.pageToPlayAgain(review));
	if (player.id !== me.id || mode?.chain) return startGame(scope, day ? { day } : { deal });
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

export const reviewView = reportableIfPrivate(reviewPage);

/** @param {Scope} scope @param {string} game @param {URLSearchParams} query */
async function reviewPage(scope, game, query) {
	scope.on("outdated", render);
	const [review] = await Promise.all([
		scope.keep("review", { game, run: Number(query.get("run")), follow: true }, render),
		loadStyles("games/explanation"),
	]);
	// It is read again after a reconnection.
	scope.on("review", ({ player, mark }) => (player.name !== review.player.name || mark !== review.mark) && render());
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
	const lineNames = {
		...(!review.unsorted && { line: tr("the winning pours|Finish") }),
		all: tr("Every pour"),
		...(deal && { perfect: tr("Shortest") }),
	};
	const [usualLine] = Object.keys(lineNames);
	const firstLine = Object.keys(lineNames).find((name) => name === keptPlace("show")) ?? usualLine;
	let steps = lines[firstLine];
	let at = 0;
	let timer = 0;
	scope.cleanups.push(() => clearTimeout(timer));

	/** Show the board before a step, and that step on it. @param {Partial<Step>} now @param {Step} [next] */
	function show({ tubes = deal ?? "", sorted, moves = 0, fewest = par }, next) {
		if (deal) board.show(parseBoard(tubes));
		else board.cover(review.colours, sorted);
		board.point(next?.best ?? next?.pour, next?.best && next.pour);
		patch(figures, score({ moves, par, fewest }));
		patch(advice, describe(review, next, review.unsorted && steps !== lines.perfect));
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
			describe(review, step),
			step.why && step.pour && h("span.quiet", whySentence(step, step.pour)),
		);

	/** @param {number} position */
	function seek(position, playing = false) {
		clearTimeout(timer);
		at = Math.max(0, Math.min(position, steps.length));
		keepPlace({ at });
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
				tr("Most went wrong with {from} into {to}.", pourEnds(pour)),
				tr("Better: {from} into {to}.", pourEnds(best)),
			),
		);
	}

	/** @param {string} name */
	function chooseLine(name) {
		steps = lines[name];
		keepPlace({ show: name === usualLine ? "" : name });
		seek(0);
	}

	seek(keptCount("at"));
	const step = (/** @type {string} */ name, /** @type {number} */ by) =>
		h("button.button", { "aria-label": name, onclick: () => seek(at + by) }, by < 0 ? "‹" : "›");
	const controls = h("div.stepper", toggle, step(tr("Back"), -1), scrubber, step(tr("Forward"), 1));
	const playArea = h("section.play-area.watched", figures, board.root, advice, controls);
	const mode = modeOfBoard(review);
	const again = review.player.id === me.id && !mode?.chain ? tr("Play again") : tr("Play this board");
	return page(
		tr("Review"),
		[
			whose(review),
			review.mark && [" ", markTag(review.player, review.mark)],
			` · ${dotted(boardName(review), count(review.moves, "move"), takenBack(review), isTimed(review) && clock(review.time_ms))}`,
			review.unsorted && ` · ${tr("unfinished")}`,
			!!review.head_start && ` · ${tr("head start")}`,
			!!review.stars && [" ", stars(review.stars)],
		],
		review.runs > 1 &&
			tabs(
				tr("Attempts"),
				Array.from({ length: review.runs }, (_, run) => [
					tr("Attempt {n}", { n: run + 1 }),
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
				card(tr("Fewest by move"), chart, choice(tr("what to show|Show"), lineNames, firstLine, chooseLine), mistakes),
				daily && crowd(daily, showDeparture),
				actions(
					deal && button(again, () => playAgain(scope, review)),
					mode?.reviewLink(review),
					!review.in_event &&
						!mode?.chain && [
							hasGhost(review) &&
								!review.in_duel &&
								link(tr("Race this game’s replay"), runAddress("challenge", review)),
							(review.reportable || (!deal && review.player.id !== me.id)) &&
								(await subjectButtons.fill(scope, { game })),
						],
				),
			),
		),
	);
}
