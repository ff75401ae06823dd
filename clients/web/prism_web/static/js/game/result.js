// What a win was worth, and what to do next.

import { Refusal, serverNow } from "../connection.js";
import { h, patch } from "../dom.js";
import { go } from "../router.js";
import { actions, button, link, share, tiles } from "../widgets.js";
import { clock, count, overPar } from "../words.js";

/** How many players finished how far over par, with my bar marked. @param {Leaderboard} leaderboard */
export function distribution({ distribution: counts, me, par }) {
	if (!counts || !par) return null;
	const mine = me?.moves && Math.min(10, me.moves - par);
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
export const startGame = async (scope, board) => go(`/game/${(await scope.ask("play", board)).game}`);

/** @param {Scope} scope @param {Game} game @param {() => unknown} again */
export function result(scope, game, again) {
	const root = h("section.card.result");
	const over = game.moves - game.par;
	/** @type {Leaderboard | undefined} */
	let leaderboard;
	/** @type {Today | undefined} */
	let today;

	async function challenge() {
		if ((await scope.ask("account")).private) throw new Refusal("Your games are private, so nobody can race them.");
		await share(`Race my ghost at Prism Sort: ${location.origin}/challenge/${game.game}`);
	}

	const draw = () =>
		patch(
			root,
			h("h2", over ? `${over} over par` : game.hints ? "On par" : "Perfect. On par"),
			h(
				"p.quiet.small",
				`${count(game.moves, "move")} against par ${game.par} · ${count(game.pours, "pour")} · `,
				game.hints > 0 && `${count(game.hints, "hint")} · `,
				clock(game.elapsed_ms),
			),
			h(
				"div",
				today &&
					tiles({
						Rank: leaderboard?.me ? [leaderboard.me.rank, h("small", ` of ${leaderboard.total}`)] : "–",
						"Ahead of": leaderboard?.me && leaderboard.total > 1 ? `${leaderboard.percentile}%` : "–",
						Streak: today.streak,
						"Next board":
							today.day === game.day ? clock(today.next_day_at - serverNow()) : h("a", { href: "/" }, "Play"),
					}),
				leaderboard && distribution(leaderboard),
				leaderboard?.me && game.run > 0 && h("p.quiet", "Your rank and what you share are of your first finish."),
			),
			actions(
				game.share
					? button("Share", () => share(`${game.share}\n${location.origin}`), ".primary")
					: button(
							"New board",
							() => (game.size ? startGame(scope, { size: game.size }) : go("/practice")),
							".primary",
						),
				link("Review", `/review/${game.game}${game.run ? `?run=${game.run}` : ""}`),
				button("Play again", again),
				button("Challenge a friend", challenge),
			),
		);

	if (game.kind === "daily") {
		scope.follow("today", {}, (state) => {
			today = state;
			draw();
		});
		scope.follow("leaderboard", { day: game.day, limit: 1, follow: true }, (state) => {
			leaderboard = state;
			draw();
		});
	}
	scope.every(1000, draw);
	return root;
}
