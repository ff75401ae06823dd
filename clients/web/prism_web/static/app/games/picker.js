// Two picks of tubes make a pour.

import { tr } from "../platform/messages.js";
import { buzz, sound } from "../platform/sound.js";
import { announce } from "../platform/widgets.js";
import { shake } from "./flight.js";
import { PALETTE } from "./palette.js";
import { isSorted, isWon, runLength, whyNot } from "./rules.js";

/** Lifts a run, and hands on a legal pour. */
export class Picker {
	lifted = -1;

	/** @param {import("./board.js").Board} board @param {(pour: Pour) => void} onPour @param {(why: string) => void} onRefusal */
	constructor(board, onPour, onRefusal) {
		this.board = board;
		this.onPour = onPour;
		this.onRefusal = onRefusal;
	}

	/** Or none, for -1. @param {number} tube */
	lift(tube) {
		this.lifted = tube;
		this.board.lift(tube);
	}

	/** @param {number} tube */
	pick = (tube, dragged = false) => {
		const { tubes } = this.board;
		const src = this.lifted;
		if (isWon(tubes) || (dragged && src < 0)) return;
		if (src === tube) return this.lift(-1);
		const why = whyNot(tubes, src < 0 ? tube : src, tube);
		if (!why) {
			this.onPour([src, tube]);
			this.lift(-1);
			const after = this.board.tubes;
			if (isSorted(after[tube])) buzz();
			return sound(isWon(after) ? "win" : isSorted(after[tube]) ? "sorted" : "pour");
		}
		if (tubes[tube] && !dragged) {
			sound("lift");
			announce(tr("Lifted {n} {colour}.", { n: runLength(tubes[tube]), colour: PALETTE[tubes[tube].slice(-1)][0] }));
			this.lift(tube);
			if (src < 0) return;
		} else {
			sound("refuse");
			shake(this.board.cells[tube]);
			this.lift(-1);
		}
		this.onRefusal(why);
	};
}
