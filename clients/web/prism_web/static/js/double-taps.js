// The second tap of a double tap never presses whatever the first one put under the thumb.

const DOUBLE_TAP_MS = 700;

/** The control that was last pressed, as it was then. @type {{ box: DOMRect, label: string, at: number } | undefined} */
let last;
let strayTouch = false;

/** @param {Event} event */
const controlOf = ({ target }) => /** @type {Element} */ (target).closest("a, button, label");

/** @param {Element | null} control */
const labelOf = (control) => control?.ariaLabel ?? control?.textContent ?? "";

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
		if (strayTouch) event.stopPropagation();
	},
	true,
);
addEventListener(
	"click",
	(event) => {
		if ((strayTouch && event.detail > 0) || (event.detail > 1 && isStray(event))) {
			event.preventDefault();
			return event.stopImmediatePropagation();
		}
		const control = controlOf(event);
		const isButton = control && !control.matches(".tube");
		last = isButton
			? { box: control.getBoundingClientRect(), label: labelOf(control), at: event.timeStamp }
			: undefined;
	},
	true,
);
