// The levels' boards and their chapters.
import { tr } from "../platform/messages.js";
import { fetchFile, fromRelease } from "../platform/upgrades.js";

export const CHAPTER_LEVELS = 20;

/** @type {LevelList | undefined} */
let list;

/** It is one of the release's files, so the service worker keeps it. @returns {Promise<LevelList>} */
export async function levelList() {
	list ??= await fromRelease(fetchFile("levels.json").then((reply) => reply.json()));
	return /** @type {LevelList} */ (list);
}

/** From 1. @param {number} level */
export const chapterOf = (level) => Math.ceil(level / CHAPTER_LEVELS);

/** @param {number} chapter */
export const chapterName = (chapter) => tr("Chapter {n}", { n: chapter });

/** How many of these levels are sorted, and their stars. @param {string} digits */
export function tally(digits) {
	const earned = [...digits].map(Number).filter(Boolean);
	return { sorted: earned.length, stars: earned.reduce((sum, stars) => sum + stars, 0) };
}

/** @param {LevelProgress} progress @param {number} chapter */
export const chapterTally = ({ stars }, chapter) =>
	tally(stars.slice((chapter - 1) * CHAPTER_LEVELS, chapter * CHAPTER_LEVELS));

/** @param {LevelProgress} progress @param {number} chapter */
export const chapterStars = (progress, chapter) =>
	tr("{n} of {most} stars", { n: chapterTally(progress, chapter).stars, most: 3 * CHAPTER_LEVELS });

/** @param {LevelList} list @param {number} chapter */
export const lessonOf = ({ lessons }, chapter) => LESSONS[lessons[chapter - 1]];

/** @type {Record<string, [name: string, tip: string]>} */
const LESSONS = {
	join: [
		tr("Join the colours"),
		tr("The best games waste little: most pours should bring balls of one colour together for good."),
	],
	opening: [tr("The first pour"), tr("Open with a colour that tops several tubes, or lies just under their tops.")],
	last_empty: [
		tr("The last empty tube"),
		tr("An empty tube is your scarcest thing. Before you fill the last, know how you will win one back."),
	],
	same_floor: [
		tr("Look at the bottom"),
		tr("Look at the bottom balls. When two tubes have the same colour at the bottom, one has to be emptied."),
	],
	blocks: [tr("Leave room"), tr("Before a pour that looks right, ask what else needs that room.")],
	split: [tr("All or nothing"), tr("Pour only where all the lifted balls fit.")],
	second_floor: [
		tr("One colour, one tube"),
		tr("Give an empty tube to a colour that is not yet at the bottom of one."),
	],
	left_floor: [tr("Keep its tube"), tr("Bring a colour to its own tube, and not the other way.")],
};
