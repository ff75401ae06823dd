// How balls move. The board is always in its final state already; these only show how it got there.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const ARC_STEPS = 8;

/** @param {Element} element @param {Keyframe[] | PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} timing */
const animate = (element, frames, timing) => reducedMotion.matches || element.animate(frames, timing);

/**
 * Carry a ball up out of one tube, over, and down into its place in another.
 * @param {Element} ball @param {DOMRect} from @param {Element} source @param {number} order
 */
export function fly(ball, from, source, order) {
	const to = ball.getBoundingClientRect();
	const above = (/** @type {Element | null} */ glass) =>
		(glass?.getBoundingClientRect().top ?? 0) - to.top - to.height * 1.05;
	const [x, y] = [from.left - to.left, from.top - to.top];
	const [out, over] = [Math.min(y, above(source)), above(ball.parentElement)];
	const rise = Math.min(to.height, Math.abs(x) / 4);
	const path = [[x, y]];
	for (let step = 0; step <= ARC_STEPS; step++) {
		const t = step / ARC_STEPS;
		path.push([x * (1 - t), out + (over - out) * t - 4 * rise * t * (1 - t)]);
	}
	path.push([0, 0]);
	let length = 0;
	const distances = path.map(([x, y], index) => {
		if (index) length += Math.hypot(x - path[index - 1][0], y - path[index - 1][1]);
		return length;
	});
	animate(
		ball,
		path.map(([x, y], index) => ({
			zIndex: 2,
			transform: `translate(${x}px,${y}px)`,
			offset: distances[index] / length || 0,
		})),
		{ duration: 240 + length / 4, delay: order * 40, fill: "backwards", easing: "cubic-bezier(.3,.2,.4,1)" },
	);
}

/** @param {Element} tube */
export const shake = (tube) => animate(tube, { translate: ["0", "-6px", "5px", "-3px", "0"] }, { duration: 280 });
