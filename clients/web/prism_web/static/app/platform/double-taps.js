// The second tap of a double tap never presses whatever the first one put under the thumb.

const DOUBLE_TAP_MS = 700;

/** The control that was last pressed, as it was then. @type {{ box: DOMRect, label: string, at: number } | undefined} */
let last;
let strayTouch = false;
let pressedTube = false;

/** @param {Event} event */
const controlOf = ({ target }) => /** @type {Element} */ (target).closest("a, button, label");

/** @param {Element | null} control */
const labelOf = (control) => (control?.matches(".tube") ? "tube" : (control?.ariaLabel ?? control?.textContent ?? ""));

/** @param {Event} event */
function remember(event) {
	const control = controlOf(event);
	last = control ? { box: control.getBoundingClientRect(), label: labelOf(control), at: event.timeStamp } : undefined;
}

/** @param {MouseEvent} event */
function isStray(event) {
	if (!last || event.timeStamp - last.at > DOUBLE_TAP_MS) return false;
	const { left, right, top, bottom } = last.box;
	const samePlace = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
	return samePlace && labelOf(controlOf(event)) !== last.label;
}

// Tubes act on the press, so a touch is judged there. A mouse's clicks are counted by the browser.
addEventListener(
	"pointerdown",
	(event) => {
		strayTouch = event.pointerType !== "mouse" && isStray(event);
		pressedTube = labelOf(controlOf(event)) === "tube";
		if (strayTouch) event.stopPropagation();
		else if (pressedTube) remember(event);
	},
	true,
);
addEventListener(
	"click",
	(event) => {
		// The winning pour brings the result's buttons before the finger has lifted.
		const slipped = pressedTube && controlOf(event)?.matches(":not(.tube)");
		if (((strayTouch || slipped) && event.detail > 0) || (event.detail > 1 && isStray(event))) {
			event.preventDefault();
			event.stopImmediatePropagation();
		} else if (!pressedTube) remember(event);
	},
	true,
);
