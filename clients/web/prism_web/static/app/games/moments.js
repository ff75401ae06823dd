// The turns of a watched race, marked on the board where they happen.
import { serverNow } from "../platform/connection.js";
import { fill, h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { costWords } from "./story.js";

const SHOWN_MS = 2500;

/** @type {Choices} */
const WORDS = { dead_end: tr("Dead end"), lead: tr("Takes the lead"), win: tr("Won") };

/** An element that flashes each new moment of one racer. @param {Scope} scope @param {() => Game | undefined} shown */
export function momentsOf(scope, shown) {
	const root = h("div.moments");
	/** The last one that was heard of, or "". @type {string | undefined} */
	let told;
	scope.on("race", ({ racers, moments = [], starts_at }) => {
		const racer = racers.find(({ game }) => game === shown()?.game);
		if (!racer) return;
		const moment = moments.findLast(({ player }) => player === racer.player.id);
		const before = told;
		told = moment ? `${moment.kind} ${moment.at_ms}` : "";
		if (!moment || told === before) return;
		// The first state may tell of what happened before I came.
		const isOld = before === undefined && serverNow() - (starts_at ?? 0) - moment.at_ms > SHOWN_MS;
		const words = moment.cost ? costWords(moment.cost) : WORDS[moment.kind];
		if (isOld || !words) return;
		const mark = h("b", { "data-moment": moment.kind }, words);
		fill(root, mark);
		if (moment.kind !== "win") setTimeout(() => mark.remove(), SHOWN_MS);
	});
	return root;
}
