// The end: third, second and, after a wait, first.

import { confetti } from "../../games/confetti.js";
import { reducedMotion } from "../../games/flight.js";
import { h, patch } from "../../platform/dom.js";
import { numeral, tr } from "../../platform/messages.js";
import { sound } from "../../platform/sound.js";
import { announce } from "../../platform/widgets.js";
import { ballOf, finishTime, nickname, paintOf, wallName } from "./parts.js";

const STEPS = 3;
/** The wait before first, second and third are shown. */
const SUSPENSE_MS = [2400, 1500, 900];

/** @param {EventRow} row @param {boolean} isShown @param {Child} tieBreak */
const step = ({ rank, player, points }, isShown, tieBreak) =>
	h(
		"li",
		{ "data-place": rank, "data-shown": isShown, style: paintOf(player) },
		h("div.wall-champion", nickname(player), ballOf(player)),
		h("div.wall-step", h("b", rank), h("span", tr("{n} pts", { n: points })), h("span", tieBreak)),
	);

/** The total time, where that is what parts two players. @param {EventRow} row @param {EventRow[]} standings */
function tieBreak({ player, points, rank }, standings) {
	const tied = standings.filter((row) => row.points === points);
	const time = tied.find((row) => row.player.id === player.id)?.time_ms;
	const isParted = tied.some((row) => row.rank !== rank);
	return isParted && time !== undefined && h("small", tr("time taken|in {time}", { time: finishTime(time) }));
}

/** @param {EventRow} row */
const runnerUp = ({ rank, player, points }) =>
	h("li", h("span.wall-rank", rank), ballOf(player), nickname(player), h("b", numeral(points)));

/** @type {Act} */
export function podiumAct(_scope, wall, { isRepeat }) {
	const [steps, others, empty] = [
		h("ol.wall-steps", { "aria-label": tr("Podium") }),
		h("ol.wall-others"),
		h("p.wall-empty"),
	];
	const root = h("div.wall-podium", steps, others, empty);
	// The event's own rows come with the news of its end, ahead of the screen's.
	const rows = () => {
		const { top } = wall.event;
		return [...top, ...wall.screen.standings.slice(top.length)].filter(({ points }) => points > 0);
	};
	let hidden = isRepeat || reducedMotion.matches ? 0 : Math.min(STEPS, rows().length);
	let shownAt = performance.now();

	function draw() {
		patch(
			steps,
			rows()
				.slice(0, STEPS)
				.map((row, index) => step(row, index >= hidden, tieBreak(row, wall.screen.standings))),
		);
		patch(others, rows().slice(STEPS).map(runnerUp));
		patch(empty, !rows().length && tr("The event is over, and nobody scored."));
		root.classList.toggle("wall-crowned", !hidden);
	}

	const [winner, second] = rows();
	if (!isRepeat && winner)
		announce(second?.rank === 1 ? tr("A shared win") : tr("{name} wins.", { name: wallName(winner.player) }));
	return {
		root,
		draw,
		tick() {
			if (!hidden || performance.now() - shownAt < SUSPENSE_MS[hidden - 1]) return;
			hidden--;
			shownAt = performance.now();
			draw();
			sound(hidden ? "sorted" : "win");
			if (!hidden) confetti(root, 160);
		},
	};
}
