// What a win was worth, and what to do next.

import { Refusal, serverNow } from "../connection.js";
import { share } from "../dialogs.js";
import { h } from "../dom.js";
import { shareableLink } from "../links.js";
import { rich, tr } from "../messages.js";
import { go } from "../router.js";
import { site } from "../site.js";
import { actions, button, link, tiles } from "../widgets.js";
import { clock, count, dotted, listOf, overPar } from "../words.js";
import { STREAK_WORTH_KEEPING, shareButton, whyUnranked } from "./standing.js";

/** How many players finished how far over par, with my bar marked. @param {Leaderboard} leaderboard */
export function distribution({ distribution: counts, me, par }) {
	if (!counts || !par) return null;
	const mine = me?.moves && !me.mark && Math.min(10, me.moves - par);
	return h(
		"div.bars",
		{
			role: "img",
			"aria-label": tr("Players by moves: {list}", { list: listOf(counts.map((n, over) => `${overPar(over)}: ${n}`)) }),
		},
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
				[tr("Rank")]: !!mine && rich("{rank}<small> of {total}</small>", { rank: mine.rank, total: leaderboard.total }),
				[tr("Streak")]: today.streak,
				[tr("Next board")]: today.finished ? clock(today.next_day_at - serverNow()) : h("a", { href: "/" }, tr("Play")),
			}),
		leaderboard && distribution(leaderboard),
		h(
			"p.quiet.small",
			whyUnranked(game) ||
				(!!leaderboard?.percentile &&
					leaderboard.total > 1 &&
					tr("Better than {percent}% of the others.", { percent: leaderboard.percentile })),
		),
		today &&
			today.streak >= STREAK_WORTH_KEEPING &&
			account &&
			!account.recoverable &&
			h(
				"p.small",
				rich("<a>Keep your {days}-day streak safe</a>, in case you lose this device.", {
					days: today.streak,
					a: { href: "/keep" },
				}),
			),
	];
}

const heldNote = () =>
	h(
		"p.warn.small",
		rich("This result is held, so it comes after the others. <a>See why, or ask for a look</a>", {
			a: { href: "/held" },
		}),
	);

/** @param {Scope} scope @param {Game} game @param {Standing} standing @param {() => unknown} again */
export function result(scope, game, standing, again) {
	const over = game.moves - game.par;
	// A challenge would tie the nickname to whoever sends it.
	const isUnderNickname = game.event && game.kind !== "daily";

	async function challenge() {
		if ((await scope.askNow("account")).private)
			throw new Refusal(tr("Your games are private, so nobody can race them."));
		await share(`${tr("Race my ghost at {site}:", { site: site.name })} ${shareableLink(`/challenge/${game.game}`)}`);
	}

	const newBoard = () => (game.size ? startGame(scope, { size: game.size }) : go("/practice"));
	return h(
		"section.card.result",
		h("h2", over ? tr("{n} over par", { n: over }) : game.hints ? tr("On par") : tr("Perfect. On par")),
		h(
			"p.quiet.small",
			dotted(
				tr("{moves, plural, one {# move} other {# moves}} against par {par}", { moves: game.moves, par: game.par }),
				count(game.pours, "pour"),
				game.hints && count(game.hints, "hint"),
				clock(game.elapsed_ms),
			),
		),
		h("div", game.day && dayFigures(game, standing), game.mark === "held" && !game.run && !game.unranked && heldNote()),
		actions(
			game.share ? shareButton(game, ".primary") : button(tr("New board"), newBoard, ".primary"),
			link(tr("Review"), `/review/${game.game}${game.run ? `?run=${game.run}` : ""}`),
			button(tr("Play again"), again),
			!game.mark && !isUnderNickname && button(tr("Challenge a friend"), challenge),
		),
	);
}
