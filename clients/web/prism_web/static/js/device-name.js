// What this browser calls itself in a player's list of devices.

// The first that matches counts, since each also claims to be the later ones.
const BROWSER_SIGNS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/, Browser: /^/ };
const SYSTEM_NAME = /iPhone|iPad|Android|Windows|Mac|CrOS|Linux(?!; Android)/;

export function deviceName() {
	const [browser] = Object.entries(BROWSER_SIGNS).find(([, sign]) => sign.test(navigator.userAgent)) ?? [];
	const parts = [
		matchMedia("(display-mode: standalone)").matches ? "App" : browser,
		SYSTEM_NAME.exec(navigator.userAgent),
	];
	return parts.filter(Boolean).join(" on ");
}
