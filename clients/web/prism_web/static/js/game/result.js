// What a win was worth, and what to do next.

import { Refusal, serverNow } from "../connection.js";
import { share } from "../dialogs.js";
import { h } from "../dom.js";
import { shareableLink } from "../links.js";
import { go } from "../router.js";
import { actions, button, link, tiles } from "../widgets.js";
import { clock, count, overPar } from "../words.js";
import { STREAK_WORTH_KEEPING, shareButton, whyUnranked } from "./standing.js";

/** How many players finished how far over par, with my bar marked. @param {Leaderboard} leaderboard */
export function distribution({ distribution: counts, me, par }) {
	if (!counts || !par) return null;
	const mine = me?.moves && !me.mark && Math.min(10, me.moves - par);
	return h(
		"div.bars",
		{ role: "img", "aria-label": `Players by moves: ${counts.map((n, over) => `${overPar(over)}: ${n}`).join(", ")}` },
		counts.map((players, over) =>
			h(
				over === mine ? "div.mine" : "div",
				players || "",
				h("i", { style: `--share:${players / Math.max(...counts)}` }),
				over < 10 ? overPar(over) : "10+",
			),
		),
	);
}

/** @param {Scope} scope @param {object} board The fields of a `play` request. */
export const startGame = async (scope, board) => go(`/game/${(await scope.askNow("play", board)).game}`);

/** @param {Game} game @param {Standing} standing */
function dayFigures(game, { today, leaderboard, account }) {
	const mine = leaderboard?.me;
	return [
		today &&
			tiles({
				Rank: !!mine && [mine.rank, h("small", ` of ${leaderboard.total}`)],
				Streak: today.streak,
				"Next board": today.finished ? clock(today.next_day_at - serverNow()) : h("a", { href: "/" }, "Play"),
			}),
		leaderboard && distribution(leaderboard),
		h(
			"p.quiet.small",
			whyUnranked(game) ||
				(!!leaderboard?.percentile && leaderboard.total > 1 && `Better than ${leaderboard.percentile}% of the others.`),
		),
		today &&
			today.streak >= STREAK_WORTH_KEEPING &&
			account &&
			!account.recoverable &&
			h(
				"p.small",
				h("a", { href: "/keep" }, `Keep your ${today.streak}-day streak safe`),
				", in case you lose this device.",
			),
	];
}

const heldNote = () =>
	h(
		"p.warn.small",
		"This result is held, so it comes after the others. ",
		h("a", { href: "/held" }, "See why, or ask for a look"),
	);

/** @param {Scope} scope @param {Game} game @param {Standing} standing @param {() => unknown} again */
export function result(scope, game, standing, again) {
	const over = game.moves - game.par;

	async function challenge() {
		if ((await scope.askNow("account")).private) throw new Refusal("Your games are private, so nobody can race them.");
		await share(`Race my ghost at Prism Sort: ${shareableLink(`/challenge/${game.game}`)}`);
	}

	const newBoard = () => (game.size ? startGame(scope, { size: game.size }) : go("/practice"));
	return h(
		"section.card.result",
		h("h2", over ? `${over} over par` : game.hints ? "On par" : "Perfect. On par"),
		h(
			"p.quiet.small",
			`${count(game.moves, "move")} against par ${game.par} · ${count(game.pours, "pour")} · `,
			game.hints > 0 && `${count(game.hints, "hint")} · `,
			clock(game.elapsed_ms),
		),
		h("div", game.day && dayFigures(game, standing), game.mark === "held" && !game.run && !game.unranked && heldNote()),
		actions(
			game.share ? shareButton(game, ".primary") : button("New board", newBoard, ".primary"),
			link("Review", `/review/${game.game}${game.run ? `?run=${game.run}` : ""}`),
			button("Play again", again),
			!game.mark && button("Challenge a friend", challenge),
		),
	);
}
