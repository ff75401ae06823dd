// Why a pour cost something, in one sentence.

import { tr } from "../platform/messages.js";
import { capitalised } from "../platform/words.js";
import { PALETTE } from "./palette.js";

/** "" for a kind that only a later server knows. @param {Pick<Step, "why" | "why_values">} mistake @param {Pour} pour */
export function whySentence({ why, why_values: given }, [src, dst]) {
	if (!given) return "";
	const { colour, floor = 0, room = 0, run = 0 } = given;
	const values = { colour: PALETTE[colour][0], from: src + 1, to: dst + 1, floor: floor + 1, room, run };
	/** @type {Choices} */
	const byKind = {
		blocks: tr("{colour} from tube {from} into {to} looks right, but it takes room that is needed later.", values),
		split: tr(
			"Tube {to} had room for only {room} of the {run} {colour} balls on tube {from}, so they are split.",
			values,
		),
		second_floor: tr("{colour} is at the bottom of tube {floor} already, so empty tube {to} is wasted on it.", values),
		left_floor: tr("{colour} gave up its own tube, {from}, to lie on other colours in tube {to}.", values),
	};
	return capitalised(byKind[why ?? ""] ?? "");
}
