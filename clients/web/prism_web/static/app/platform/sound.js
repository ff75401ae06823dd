import { saved } from "./store.js";

/** Semitones above middle C, played in turn. */
const TUNES = {
	lift: [12],
	pour: [7],
	undo: [2],
	refuse: [-11, -12],
	sorted: [12, 19],
	win: [0, 7, 12, 16, 19, 24],
	tick: [9],
	star: [19],
	dead: [-5, -8, -12],
	mistake: [-2, -9],
	start: [12, 16, 19, 12, 16, 19],
};

const VOLUME = 0.08;
const BUZZ_MS = 15;

/** @type {AudioContext | undefined} */
let audio;
/** Before a press a browser holds sounds back, and would then play them all at once. */
let hasBeenPressed = false;

export const soundIsOn = () => saved.get("sound") !== "off";
export const buzzIsOn = () => saved.get("buzz") !== "off";

/** @param {boolean} on */
export function setSound(on) {
	saved.set("sound", on ? "on" : "off");
	sound("sorted");
}

export const buzz = (ms = BUZZ_MS) => buzzIsOn() && navigator.vibrate?.(ms);

function openAudio() {
	// On an iPhone, this kind of sound obeys the silent switch and lets music play on.
	if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type: "ambient" });
	audio ??= new AudioContext();
	audio.resume();
	return audio;
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (hasBeenPressed = true), true);
// Safari starts audio only on a press, and a countdown or a chime comes without one.
for (const type of ["click", "keydown"]) addEventListener(type, () => soundIsOn() && openAudio());

/** @param {keyof typeof TUNES} tune @param {number} higher In semitones. */
export function sound(tune, higher = 0) {
	if (!soundIsOn() || !(audio || hasBeenPressed)) return;
	const context = openAudio();
	for (const [index, note] of TUNES[tune].entries()) {
		const at = context.currentTime + index * 0.09;
		const tone = new OscillatorNode(context, { frequency: 262 * 2 ** ((note + higher) / 12) });
		const volume = new GainNode(context, { gain: 0 });
		volume.gain.setTargetAtTime(VOLUME, at, 0.003).setTargetAtTime(0, at + 0.02, 0.06);
		tone.connect(volume).connect(context.destination);
		tone.start(at);
		tone.stop(at + 0.5);
	}
}
