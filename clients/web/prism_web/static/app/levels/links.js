// A level's name, and the way to the next.
import { tr } from "../platform/messages.js";
import { link } from "../platform/widgets.js";
import { levelProgress, nextLevel } from "./progress.js";

/** As text, since a number would be written 1,000. @param {number} [level] */
export const levelName = (level) => tr("Level {n}", { n: `${level}` });

export function nextLevelLink(look = "") {
	const next = nextLevel(levelProgress());
	return next ? link(levelName(next), `/level/${next}`, look) : link(tr("All levels"), "/levels", look);
}
