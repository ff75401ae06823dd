// The standings: as they were before the round, and then moving to where they are.

import { reducedMotion } from "../../games/flight.js";
import { h, patch } from "../../platform/dom.js";
import { numeral, rich, tr } from "../../platform/messages.js";
import { dotted, signed } from "../../platform/words.js";
import { lateEntry } from "./joining.js";
import { ballOf, nickname } from "./parts.js";
import { SlidingList } from "./sliding-list.js";

const STILL_MS = 900;
const COUNTING_MS = 1000;

/** @param {EventRow} row */
function movement({ rank, was = rank }) {
	const places = was - rank;
	if (!places) return h("span");
	const label = places > 0 ? tr("places|Up {n}", { n: places }) : tr("places|Down {n}", { n: -places });
	return h(
		places > 0 ? "span.wall-movement.good" : "span.wall-movement.bad",
		{ role: "img", "aria-label": label },
		`${places > 0 ? "▲" : "▼"}${Math.abs(places)}`,
	);
}

/** @param {EventRow} row @param {number} most The leader's points. @param {number} counted From 0 to 1. */
function standingRow(row, most, counted) {
	const { player, points, round_points, rank, was, seen } = row;
	const before = points - round_points;
	const share = { style: `--share:${(counted ? points : before) / most}` };
	return [
		h("span.wall-rank", { "data-medal": counted === 1 && points > 0 && rank }, counted ? rank : was),
		nickname(player),
		h(
			"span.wall-track",
			h(
				"span.wall-bar",
				share,
				h("small", counted > 0 && dotted(round_points > 0 && signed(round_points), seen && tr("the board|seen"))),
			),
			h("span.wall-runner", share, ballOf(player)),
		),
		h("b", numeral(Math.round(before + round_points * counted))),
		counted ? movement(row) : h("span"),
	];
}

/** @param {EventRecap} recap */
const summary = ({ finished, players, on_par, winner }) => [
	h(
		"p.wall-tally",
		{ style: `--share:${players && finished / players}` },
		rich("<b>{n}</b> of {players} sorted", { n: finished, players }),
	),
	finished > 0 && h("p.wall-tally", { style: `--share:${on_par / players}` }, rich("<b>{n}</b> on par", { n: on_par })),
	winner && h("p.wall-winner", rich("Round won by {name}", { name: nickname(winner.player) })),
];

/** @type {Act} */
export function standingsAct(_scope, wall, { ms, isRepeat }) {
	/** @type {SlidingList<EventRow>} */
	const list = new SlidingList("wall-standings", tr("Standings"));
	const [facts, empty, late] = [h("div.wall-facts"), h("p.wall-empty"), lateEntry(wall)];
	const isStill = isRepeat || reducedMotion.matches || ms < STILL_MS + COUNTING_MS;
	const movesAt = performance.now() + STILL_MS;
	let counted = isStill ? 1 : 0;

	function drawRows() {
		const rows = wall.screen.standings;
		const most = Math.max(1, rows[0]?.points ?? 0);
		const order = counted ? rows : rows.toSorted((a, b) => (a.was ?? a.rank) - (b.was ?? b.rank));
		list.show(order, (row) => standingRow(row, most, counted));
	}

	return {
		root: h("div.wall-split", h("div", list.root, empty), h("div.wall-side", facts, late.root)),
		draw(recap) {
			patch(facts, recap && summary(recap));
			patch(empty, !wall.event.players && tr("Nobody is in this event."));
			late.draw?.();
			drawRows();
		},
		tick() {
			if (counted === 1 || performance.now() <= movesAt) return;
			counted = Math.min(1, (performance.now() - movesAt) / COUNTING_MS);
			drawRows();
		},
	};
}
