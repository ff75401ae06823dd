// Which acts fit into a break, and how long each gets. No clock is read here.

/** The least and the most time that an act can use, in ms. @param {ActName} act @param {EventRecap} [recap] */
function needs(act, recap) {
	const moves = recap?.steps?.length ?? 0;
	if (act === "replay") return [2500 + moves * 150, 3500 + moves * 650];
	return act === "mistake" ? [4000, 8000] : [4000, 15_000];
}

/** @param {ActName} act @param {EventRecap} [recap] @returns {Slot} */
export const unhurried = (act, recap) => [act, needs(act, recap)[1]];

/** The acts that a round gives matter for. @param {EventRecap} [recap] @returns {ActName[]} */
export function recapActs(recap) {
	/** @type {ActName[]} */
	const acts = [];
	if (recap?.winner && recap.steps?.length) acts.push("replay");
	if (recap?.mistake) acts.push("mistake");
	return acts;
}

/**
 * One pass through a break, which always ends on the standings. What cannot be followed in the time is left out.
 * @param {EventRecap | undefined} recap @param {number} leftMs Infinity while paused.
 * @param {boolean} isRepeat A later pass is made only if it need not hurry.
 * @returns {Slot[]}
 */
export function planBreak(recap, leftMs, isRepeat) {
	const all = recapActs(recap);
	for (const chosen of isRepeat ? [all] : [all, ...all.map((act) => [act])]) {
		const acts = [...chosen, /** @type {ActName} */ ("standings")];
		const ranges = acts.map((act) => needs(act, recap));
		const [least, most] = [0, 1].map((end) => ranges.reduce((sum, range) => sum + range[end], 0));
		if (leftMs < (isRepeat ? most : least)) continue;
		const ease = Math.min(1, (leftMs - least) / (most - least));
		return ranges.map(([least, most], index) => [acts[index], least + (most - least) * ease]);
	}
	return [["standings", Math.max(leftMs, 1000)]];
}
