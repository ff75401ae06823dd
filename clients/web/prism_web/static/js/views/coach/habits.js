// The kinds of mistake, as habits.

/** @type {Record<string, [name: string, remedy: string]>} */
export const HABITS = {
	blocks: ["Taking room too soon", "Before a pour that looks right, ask what else needs that room."],
	split: ["Splitting runs", "Pour a run only where all of it fits."],
	second_floor: ["Second floors", "Give an empty tube to a colour that has no floor yet."],
	left_floor: ["Leaving a floor", "Bring a colour to its own tube, and not the other way."],
};

/** @param {string} why */
export const habitName = (why) => HABITS[why]?.[0] ?? "Other mistakes";
