// A round: the leaders' lanes and the finishes. It is sent no tubes, and so can show none.

import { confetti } from "../../games/confetti.js";
import { h, patch } from "../../platform/dom.js";
import { rich, tr } from "../../platform/messages.js";
import { sound } from "../../platform/sound.js";
import { announce } from "../../platform/widgets.js";
import { dotted } from "../../platform/words.js";
import { lateEntry } from "./joining.js";
import { ballOf, finishTime, nickname, wallName } from "./parts.js";
import { SlidingList } from "./sliding-list.js";

// Rows that changed places at every push would never be still enough to read.
const REORDER_MS = 2000;

/** @param {Lane[]} lanes */
const playersOf = (lanes) => lanes.map(({ player }) => player.id).join();

/** Lanes with their latest figures, in an order that changes at most once in REORDER_MS. */
class HeldOrder {
	/** @type {Lane[]} */
	shown = [];
	heldUntil = 0;

	/** @param {Lane[]} latest */
	isDue(latest) {
		return performance.now() >= this.heldUntil && playersOf(this.shown) !== playersOf(latest);
	}

	/** @param {Lane[]} latest */
	take(latest) {
		if (this.isDue(latest)) [this.shown, this.heldUntil] = [latest, performance.now() + REORDER_MS];
		this.shown = this.shown.map((old) => latest.find(({ player }) => player.id === old.player.id) ?? old);
		return this.shown;
	}
}

/** @param {Lane} lane */
function status({ points, stuck, remaining }) {
	if (points !== undefined) return h("b.wall-points", rich("{n}<small> pts</small>", { n: points }));
	return stuck ? h("b.bad", h("small", tr("Dead end"))) : h("b", rich("{n}<small> to go</small>", { n: remaining }));
}

/** Finishes that waited out an outage have one time, and share a place. @param {Lane} lane @param {number} index @param {Lane[]} leaders */
function placeOf(lane, index, leaders) {
	if (lane.time_ms === undefined || lane !== leaders[index]) return index + 1;
	return 1 + leaders.findIndex(({ points, time_ms }) => points === lane.points && time_ms === lane.time_ms);
}

/** @param {Lane} lane @param {number} place @param {number} par @param {boolean} isInPlace */
function laneRow(lane, place, par, isInPlace) {
	const { player, remaining, time_ms, stuck, seen } = lane;
	const finished = time_ms !== undefined;
	const share = { style: `--share:${Math.max(0, 1 - remaining / par)}` };
	return [
		h("span.wall-rank", { "data-medal": finished && isInPlace && place }, place),
		nickname(player),
		h(
			"span.wall-track",
			{ "data-lane": finished ? "finished" : stuck ? "stuck" : "racing" },
			h(
				"span.wall-bar",
				share,
				finished &&
					h("small", dotted(finishTime(time_ms), seen ? tr("seen before") : lane.moves === par && tr("on par"))),
			),
			h("span.wall-runner", share, ballOf(player)),
		),
		status(lane),
	];
}

/** @param {Scope} _scope @param {Wall} wall @returns {Scene} */
export function roundScene(_scope, wall) {
	/** @type {SlidingList<Lane>[]} */
	const [lanes, finishes] = [
		new SlidingList("wall-lanes", tr("Leaders")),
		new SlidingList("wall-finishes", tr("Latest finishes")),
	];
	const [tally, empty, late] = [h("h2.wall-tally"), h("p.wall-empty"), lateEntry(wall)];
	const root = h("div.wall-split", h("div", lanes.root, empty), h("div.wall-side", tally, finishes.root, late.root));
	/** The last to finish: "" for nobody, and undefined until the first frame, whose finishes are old news. @type {string | undefined} */
	let newest;
	const [laneOrder, finishOrder] = [new HeldOrder(), new HeldOrder()];
	sound("start");

	function drawRows() {
		const { par, lanes: leaders, finishes: latest } = wall.screen;
		if (par === null) return;
		lanes.show(laneOrder.take(leaders), (lane, index) =>
			laneRow(lane, placeOf(lane, index, leaders), par, lane === leaders[index]),
		);
		finishes.show(finishOrder.take(latest), ({ player, time_ms = 0 }) => [
			ballOf(player),
			nickname(player),
			h("b", finishTime(time_ms)),
		]);
	}

	/** @param {Lane | undefined} finish */
	function cheer(finish) {
		if (finish && newest === "") {
			announce(tr("{name} has sorted it.", { name: wallName(finish.player) }));
			confetti(root, 50);
			sound("win");
		} else if (finish && newest && newest !== finish.player.id) sound("sorted");
		newest = finish?.player.id ?? "";
	}

	return {
		root,
		tick: () => (laneOrder.isDue(wall.screen.lanes) || finishOrder.isDue(wall.screen.finishes)) && drawRows(),
		draw() {
			const { par, playing, lanes: leaders, finishes: latest } = wall.screen;
			late.draw?.();
			if (par === null) return;
			const sorted = wall.event.finished ?? 0;
			patch(empty, !leaders.length && tr("Nobody is playing this round yet."));
			patch(tally, rich("<b>{n}</b> of {players} sorted", { n: sorted, players: Math.max(playing, sorted) }));
			tally.style.setProperty("--share", `${playing && sorted / playing}`);
			drawRows();
			cheer(latest[0]);
		},
	};
}
