// The kinds of mistake, as habits, and the way into drills on them.

import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { actions, card, link } from "../platform/widgets.js";

/** @type {Record<string, [name: string, habit: string, remedy: string]>} */
export const HABITS = {
	blocks: [
		tr("Taking room too soon"),
		tr("You often fill a place that another colour needs later."),
		tr("Before a pour that looks right, ask what else needs that room."),
	],
	split: [
		tr("Splitting a colour"),
		tr("You often pour balls where only some of them fit."),
		tr("Pour only where all the lifted balls fit."),
	],
	second_floor: [
		tr("Two tubes for one colour"),
		tr("You often start a second tube for a colour that already has one."),
		tr("Give an empty tube to a colour that is not yet at the bottom of one."),
	],
	left_floor: [
		tr("Giving up a colour’s tube"),
		tr("You often move a colour out of its own tube and onto other colours."),
		tr("Bring a colour to its own tube, and not the other way."),
	],
};

/** @param {string} why */
export const habitName = (why) => HABITS[why]?.[0] ?? tr("Other mistakes");

export const drillsCard = () =>
	card(
		tr("Drills"),
		h("p.quiet", tr("Five positions, one pour each. Your own mistakes join them two days after you make them.")),
		actions(link(tr("Start a set"), "/drills")),
	);
