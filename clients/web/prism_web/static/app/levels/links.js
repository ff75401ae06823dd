import { levelName } from "../games/words.js";
import { tr } from "../platform/messages.js";
import { link } from "../platform/widgets.js";
import { levelProgress, nextLevel } from "./progress.js";

export function nextLevelLink(look = "") {
	const next = nextLevel(levelProgress());
	return next ? link(levelName(next), `/level/${next}`, look) : link(tr("All levels"), "/levels", look);
}
