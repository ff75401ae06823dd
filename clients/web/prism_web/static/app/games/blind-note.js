import { confirmed } from "../platform/dialogs.js";
import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { render } from "../platform/router.js";
import { actions, button, card, link } from "../platform/widgets.js";
import { date } from "../platform/words.js";

/** @param {BoardLabel} board */
const isDuel = (board) => ("kind" in board && board.kind === "duel") || ("in_duel" in board && board.in_duel);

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
		const cost = tr(
			"You can still play the board of {date} and keep your streak, but you won’t be on its leaderboard.",
			{ date: date(day) },
		);
		if (!(await confirmed(this.scope, tr("Give up your rank?"), cost, tr("Give it up")))) return;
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
		const [why, way] = isTodays
			? [
					tr("This is today’s board, and you can still rank on it, so the balls stay hidden until you finish."),
					tr("Go to today’s board"),
				]
			: isYesterdays
				? [
						tr("This is yesterday’s board, and you can still rank on it, so the balls stay hidden until you finish."),
						tr("Go to yesterday’s board"),
					]
				: [
						isDuel(board)
							? tr("This is the board of a duel, so the balls stay hidden until it has been answered.")
							: tr("You can still compete on this board, so the balls stay hidden until you finish."),
					];
		patch(
			this.root,
			card(
				tr("The balls are hidden"),
				h("p.quiet", why),
				way &&
					day &&
					actions(
						link(way, `/day/${day}`, ".primary"),
						button(tr("Give up my rank and look"), () => this.reveal(day)),
					),
			),
		);
	}
}
