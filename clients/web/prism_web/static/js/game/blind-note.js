import { confirmed } from "../dialogs.js";
import { h, patch } from "../dom.js";
import { render } from "../router.js";
import { actions, button, card, link } from "../widgets.js";
import { date } from "../words.js";

/** Says why the balls are hidden, and offers the ways to see them. */
export class BlindNote {
	root = h("div.stack");
	/** @type {BoardLabel | undefined} */
	board;
	/** @type {Today | undefined} */
	today;

	/** @param {Scope} scope */
	constructor(scope) {
		this.scope = scope;
		this.ready = scope.follow("today", {}, (today) => {
			this.today = today;
			this.show(this.board);
		});
	}

	/** The day is named, since midnight may pass before the answer. @param {string} day */
	async reveal(day) {
		const cost = `You can still play the board of ${date(day)} and keep your streak, but you won’t be on its leaderboard.`;
		if (!(await confirmed(this.scope, "Give up your rank?", cost, "Give it up"))) return;
		await this.scope.askNow("reveal", { day });
		render();
	}

	/** @param {BoardLabel} [board] The one that is hidden, if any is. */
	show(board) {
		this.board = board;
		const { today } = this;
		if (!board || !today) return patch(this.root);
		const { day } = board;
		const isTodays = day === today.day && !today.finished && !today.revealed;
		const isYesterdays = day === today.catch_up?.day && !!today.catch_up.game;
		const name = isTodays ? "today’s board" : isYesterdays && "yesterday’s board";
		const why = name ? `This is ${name}, and you can still rank on it` : "You can still compete on this board";
		patch(
			this.root,
			card(
				"Blind view",
				h("p.quiet", `${why}, so the balls stay hidden until you finish.`),
				name &&
					day &&
					actions(
						link(`Go to ${name}`, `/day/${day}`, ".primary"),
						button("Give up my rank and look", () => this.reveal(day)),
					),
			),
		);
	}
}
