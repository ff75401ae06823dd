// What this browser calls itself in a player's list of devices.
import { tr, withoutMarks } from "./messages.js";

// The first that matches counts, since each also claims to be the later ones.
const BROWSER_SIGNS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEM_NAME = /iPhone|iPad|Android|Windows|Mac|CrOS|Linux(?!; Android)/;

export function deviceName() {
	const [browser] = Object.entries(BROWSER_SIGNS).find(([, sign]) => sign.test(navigator.userAgent)) ?? [];
	const program = matchMedia("(display-mode: standalone)").matches ? tr("App") : (browser ?? tr("Browser"));
	const system = SYSTEM_NAME.exec(navigator.userAgent)?.[0];
	return system ? withoutMarks(tr("{program} on {system}", { program, system })) : program;
}
