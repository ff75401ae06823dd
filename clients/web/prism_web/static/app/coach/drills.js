// A set of five drills: a position, and one question.

import { Board } from "../games/board.js";
import { explanation } from "../games/explanation.js";
import { listen } from "../games/input.js";
import { Picker } from "../games/picker.js";
import { parseBoard, pour } from "../games/rules.js";
import { whySentence } from "../games/why.js";
import { me, Refusal, serverNow } from "../platform/connection.js";
import { fill, h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { render, setTitleAndFocus } from "../platform/router.js";
import { savedOften } from "../platform/store.js";
import { loadStyles } from "../platform/styles.js";
import { actions, announce, button, link, page, tiles, toast } from "../platform/widgets.js";
import { sentences, signed } from "../platform/words.js";
import { HABITS, habitName } from "./habits.js";

const SET = 5;
const SET_KEPT_MS = 3_600_000;
const QUESTION = tr("Find the best move");

/** The answers of a set that this player left a short while ago. @returns {DrillResult[]} */
function unfinishedSet() {
	const { player, at, results } = JSON.parse(savedOften.get("drills") ?? "{}");
	return player === me.id && serverNow() - at < SET_KEPT_MS && results.length < SET ? results : [];
}

/** @param {Drill | DrillResult} latest */
const yourRating = ({ rating }) => tr("You {rating}", { rating: `${rating}` });

/** @param {DrillResult[]} results */
const marks = (results) =>
	h(
		"div.marks",
		{
			role: "img",
			"aria-label": tr("{right} right of {all}", {
				right: results.filter(({ right }) => right).length,
				all: results.length,
			}),
		},
		Array.from({ length: SET }, (_, index) => {
			const right = results[index]?.right;
			return h(right === undefined ? "i" : right ? "i.good" : "i.bad", right !== undefined && (right ? "✓" : "✕"));
		}),
	);

/** @param {DrillResult[]} results */
function summary(results) {
	const wrong = results.filter(({ right }) => !right);
	const change = results.reduce((sum, result) => sum + (result.rating_change ?? 0), 0);
	const days = wrong[0]?.returns_in_days ?? 0;
	return h(
		"div.set-over",
		page(
			tr("{right} of {all} right", { right: SET - wrong.length, all: SET }),
			wrong.length
				? tr("What you missed comes back in {days, plural, one {# day} other {# days}}.", { days })
				: tr("All of them right."),
			marks(results),
			tiles({ [tr("Drill rating")]: [results[SET - 1].rating, h("small", ` ${signed(change)}`)] }),
			actions(button(tr("Five more"), render, ".primary"), link(tr("Your progress"), "/stats")),
		),
	);
}

/** @param {Scope} scope @param {string[]} tubes @param {DrillResult} result @param {HTMLElement} next */
function wrongAnswer(scope, tubes, result, next) {
	const damage = result.fatal
		? tr("That is a dead end")
		: tr("That costs {n, plural, one {# move} other {# moves}}", { n: result.cost ?? 0 });
	announce(`${damage}. ${whySentence(result, result.pour)}`);
	return h("section.card.verdict", h("header", h("h2.warn", damage), next), explanation(scope, tubes, result));
}

/** @type {View} */
export async function drillsView(scope, _, query) {
	const habit = query.get("why") ?? "";
	const why = habit in HABITS ? habit : undefined;
	const root = h("div.whole");
	const results = unfinishedSet();
	let turn = scope.child();

	/** @param {Child} content */
	function show(content) {
		fill(root, content);
		if (root.isConnected) setTitleAndFocus();
		scrollTo(0, 0);
	}

	/** @param {Scope["ask"]} ask */
	async function goOn(ask = scope.askNow) {
		const drill = results.length < SET && (await ask("drill", { why }));
		turn.close();
		turn = scope.child();
		show(drill ? question(turn, drill) : summary(results));
	}

	/** @param {Scope} turn @param {Drill} drill */
	function question(turn, drill) {
		const tubes = parseBoard(drill.tubes);
		const board = new Board(true).show(tubes);
		const rating = h("span", yourRating(drill));
		const about = why
			? habitName(why)
			: drill.difficulty === null
				? ""
				: tr("Rated {rating}", { rating: `${drill.difficulty}` });
		const heading = h(
			"header",
			h("h1", tr("Drill {n} of {all}", { n: results.length + 1, all: SET })),
			h("span.name", about),
			rating,
		);
		const prompt = sentences(
			drill.difficulty === null && tr("You went wrong here before."),
			tr("From here it can be sorted in {n, plural, one {# move} other {# moves}}.", { n: drill.fewest }),
		);
		const advice = h("p.advice", { role: "status" }, prompt);
		const score = h("div.score", h("h2.question", QUESTION), marks(results));
		const [playArea, outcome] = [h("section.play-area", heading, score, board.root, advice), h("div.outcome")];
		let isAnswered = false;

		/** @param {Pour} move */
		async function answer([src, dst]) {
			isAnswered = true;
			board.show(pour(tubes, src, dst));
			patch(advice, tr("Checking…"));
			try {
				const result = await turn.ask("drill_answer", { drill: drill.drill, src, dst });
				if (`${result.pour}` !== `${[src, dst]}`) toast(tr("You had answered this elsewhere, and that answer stands."));
				tell(result);
			} catch (error) {
				if (!(error instanceof Refusal)) throw error;
				isAnswered = false;
				board.show(tubes);
				patch(advice, error.message);
				if (error.reason !== "drill_gone") return;
				toast(tr("That drill was answered or replaced elsewhere. Here is the next."));
				await goOn(scope.ask);
			}
		}

		/** @param {DrillResult} result */
		function tell(result) {
			results.push(result);
			savedOften.set("drills", JSON.stringify({ player: me.id, at: serverNow(), results }));
			board.show(result.right ? pour(tubes, ...result.pour) : tubes);
			board.point(result.best, result.right ? undefined : result.pour);
			board.root.inert = true;
			patch(score, h("h2.question", QUESTION), marks(results));
			patch(rating, yourRating(result), result.rating_change !== null && ` (${signed(result.rating_change)})`);
			const next = button(results.length < SET ? tr("Next") : tr("end of drills|Finish"), () => goOn(), ".primary");
			playArea.classList.toggle("over", !result.right);
			fill(advice, result.right && [h("strong.good", tr("Right: no move is better.")), next]);
			fill(outcome, !result.right && wrongAnswer(turn, tubes, result, next));
			next.focus();
		}

		const picker = new Picker(board, answer, (refusal) => patch(advice, refusal));
		listen(turn, board, (tube, dragged) => isAnswered || picker.pick(tube, dragged), { escape: () => picker.lift(-1) });
		return h("div.stage.drill", playArea, outcome);
	}

	await Promise.all([goOn(scope.ask), loadStyles("games/explanation"), loadStyles("coach/coach")]);
	return root;
}
