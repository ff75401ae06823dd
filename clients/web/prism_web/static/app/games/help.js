// How to play.

import { serverNow } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { siteLinks } from "../platform/site-links.js";
import { actions, link } from "../platform/widgets.js";
import { addDays, dateAndTime, dayOf } from "../platform/words.js";
import { helpParts } from "./hooks.js";

/** @param {string} title @param {Child[]} paragraphs */
export const helpSection = (title, ...paragraphs) => [h("h2", title), paragraphs.map((text) => text && h("p", text))];

/** @type {View} */
export async function helpView() {
	const parts = await helpParts.fill();
	const added = (/** @type {keyof (typeof parts)[number]} */ place) => parts.map((part) => part[place]);
	const turnsAt = Date.parse(addDays(dayOf(serverNow()), 1));
	const advice = [
		tr("Look before you pour. Time is only the last tie-break."),
		tr("Open with a colour that tops several tubes, or lies just under their tops."),
		tr("An empty tube is your scarcest thing. Before you fill the last, know how you will win one back."),
		tr("The best games waste little: most pours should bring balls of one colour together for good."),
		tr("Look at the bottom balls. When two tubes have the same colour at the bottom, one has to be emptied."),
		tr("Pouring only some of the lifted balls usually costs a move, but now and then it is the only way through."),
		rich("Review a game to see why a pour cost something, and practise the traps in <a>drills</a>.", {
			a: { href: "/drills" },
		}),
	];
	const sections = [
		helpSection(
			tr("Pouring"),
			rich(
				"Pick a tube to lift its <b>top balls</b>, as many as are of one colour. Pick another to pour, or the same one to put them back. The target must be empty, or have room and the same colour on top. As many balls move as fit, and that is one move. A tube of one colour can’t be poured into an empty one.",
			),
		),
		helpSection(
			tr("The figures"),
			rich(
				"<b>Par</b> is the fewest moves that can sort the board. It is proven, so it can be matched but never beaten.",
			),
			rich(
				"<b>Fewest</b> is the fewest moves that you can still finish in, counting those already made. It starts at par, and rises when a pour wastes a move. A dash means a <b>dead end</b>: the board can no longer be sorted, so go back.",
			),
			rich(
				"<b>Moves</b> goes down when you undo. A sorted board earns one <b>star</b>, two on par, and three if you also used no hint and took nothing back.",
			),
		),
		added("beforeDaily"),
		helpSection(
			tr("The daily"),
			tr(
				"Everyone gets the same board, new each day at {time} your time, growing from Easy on Monday to Expert on Sunday. Your clock runs from the moment you see it. Your first finish is ranked: without hints first, then by moves, by moves taken back, and by time.",
				{ time: dateAndTime(turnsAt, { timeStyle: "short" }) },
			),
			...added("dailyTime"),
			tr("Each daily that you sort adds to your streak. If you miss one, you have all of the next day to catch up."),
		),
		added("afterDaily"),
		helpSection(
			tr("Race"),
			rich(
				"Under <a>Race</a> you can meet a stranger, climb a ladder of six bots, or add friends. You race a friend live or by turns, in a duel, and the score is kept.",
				{ a: { href: "/race" } },
			),
		),
	];
	return h(
		"article.page.prose",
		h("h1", tr("How to play")),
		h(
			"p",
			rich("Sort the balls until every tube is empty or holds four of one colour. <a>Learn it on a tiny board</a>.", {
				a: { href: "/learn" },
			}),
		),
		sections,
		h("h2", tr("Strategy")),
		h(
			"ul",
			advice.map((text) => h("li", text)),
		),
		h("h2", tr("keyboard|Keys")),
		h(
			"p",
			rich(
				"<kbd>1</kbd> to <kbd>9</kbd>, <kbd>0</kbd> and the letters under later tubes pick a tube. The arrows move a cursor, <kbd>Space</kbd> lifts and pours, and <kbd>Esc</kbd> puts back. <kbd>Z</kbd> undoes, <kbd>B</kbd> goes back from a dead end, <kbd>H</kbd> hints and <kbd>R</kbd> resets.",
			),
		),
		actions(link(tr("Today’s board"), "/", ".primary")),
		siteLinks(),
	);
}
