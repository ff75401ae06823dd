// Why a pour cost something, in one sentence about the board that it was made on.
import { PALETTE } from "./palette.js";
import { PLACES, runLength } from "./rules.js";

/** "" for a kind that only a later server knows. @param {string | null | undefined} why @param {string[]} tubes Before the pour. @param {Pour} pour */
export function whySentence(why, tubes, [src, dst]) {
	const ball = tubes[src].slice(-1);
	const colour = PALETTE[ball][0];
	const named = colour[0].toUpperCase() + colour.slice(1);
	const [from, to, floor] = [src + 1, dst + 1, tubes.findIndex((tube) => tube[0] === ball) + 1];
	/** @type {Choices} */
	const sentences = {
		blocks: `${named} from tube ${from} into ${to} looks right, but it takes room that is needed later.`,
		split: `Tube ${to} had room for only ${PLACES - tubes[dst].length} of the ${runLength(tubes[src])} ${colour} balls on tube ${from}, so the run is split.`,
		second_floor: `${named} is on the floor of tube ${floor} already, so empty tube ${to} is spent on a second floor.`,
		left_floor: `${named} left its only floor, in tube ${from}, to lie on other colours in tube ${to}.`,
	};
	return sentences[why ?? ""] ?? "";
}
