// A break and the end: acts that follow one another, unless somebody picks one to stay.
import { Refusal, serverNow } from "../../platform/connection.js";
import { fill, h, patch } from "../../platform/dom.js";
import { tr } from "../../platform/messages.js";
import { dayOf } from "../../platform/words.js";
import { podiumAct } from "./podium.js";
import { planBreak, recapActs, unhurried } from "./programme.js";
import { mistakeAct, replayAct } from "./recap.js";
import { standingsAct } from "./standings.js";

const FIRST_PODIUM_MS = 30_000;
// However the break was shortened, its last moments are the standings'.
const LAST_MOMENTS_MS = 3000;
const RECAP_PATIENCE_MS = 2500;

/** @type {Record<ActName, [label: string, act: Act]>} */
const ACTS = {
	replay: [tr("Best solve"), replayAct],
	mistake: [tr("Wrong turn"), mistakeAct],
	standings: [tr("Standings"), standingsAct],
	podium: [tr("Podium"), podiumAct],
};

/**
 * Whoever opened the screen may have sorted today's board, and be sent its tubes. The room can still rank on it.
 * @param {EventRecap} recap
 */
const fitForTheRoom = (recap) => (recap.day === dayOf(serverNow()) ? { ...recap, deal: null } : recap);

/** Shows one act at a time, and keeps the round's recap up to date. */
class Acts {
	body = h("div.wall-act");
	tabs = h("div.wall-tabs", { role: "group", "aria-label": tr("what to show|Show") });
	root = h("div.wall-acts", this.body, this.tabs);
	/** @type {EventRecap | undefined} */
	recap;
	/** @type {ActName | undefined} */
	name;
	/** @type {Scene | undefined} */
	scene;
	/** @type {Set<ActName>} */
	seen = new Set();
	endsAt = 0;
	isPicked = false;
	isAsking = false;
	askedFor = "";

	/** @param {Scope} scope @param {Wall} wall @param {ActName[]} closing The acts that need no recap. */
	constructor(scope, wall, closing) {
		this.scope = scope;
		this.actScope = scope.child();
		this.wall = wall;
		this.closing = closing;
	}

	get isDue() {
		return !this.isPicked && performance.now() >= this.endsAt;
	}

	get offered() {
		return [...recapActs(this.recap), ...this.closing];
	}

	/** @param {Slot} slot */
	play([name, ms], afresh = false) {
		this.endsAt = performance.now() + ms;
		if ((name === this.name && !afresh) || !this.offered.includes(name)) return;
		this.actScope.close();
		this.actScope = this.scope.child();
		this.name = name;
		const cue = { recap: this.recap, ms, isRepeat: this.seen.has(name) };
		// An act with no time only stands in until the recap comes.
		if (ms) this.seen.add(name);
		this.scene = ACTS[name][1](this.actScope, this.wall, cue);
		fill(this.body, this.scene.root);
		this.draw();
	}

	/** A second press on the act that was picked lets them move on again. @param {ActName} name */
	pick(name) {
		this.isPicked = !(this.isPicked && name === this.name);
		if (this.isPicked) this.play(unhurried(name, this.recap), true);
		this.draw();
	}

	/** Asked again if a host has renamed the winner, or removed anyone who played. */
	async refreshRecap() {
		const { event, round } = this.wall.event;
		const cast = JSON.stringify([this.wall.screen.lanes[0]?.player, this.wall.screen.playing]);
		if (this.isAsking || cast === this.askedFor) return;
		[this.isAsking, this.askedFor] = [true, cast];
		const winnerWas = JSON.stringify(this.recap?.winner);
		this.recap = await this.scope.ask("event_recap", { event, round }).then(fitForTheRoom, (error) => {
			// The show goes on without it, and a message would be of no use to the room.
			if (error instanceof Refusal) return this.recap;
			throw error;
		});
		this.isAsking = false;
		if (this.name && !this.offered.includes(this.name)) [this.isPicked, this.endsAt] = [false, 0];
		else if (this.name === "replay" && winnerWas !== JSON.stringify(this.recap?.winner))
			this.play(["replay", Math.max(0, this.endsAt - performance.now())], true);
		this.draw();
	}

	draw() {
		this.refreshRecap();
		this.scene?.draw?.(this.recap);
		const tab = (/** @type {ActName} */ name) =>
			h(
				"button",
				{ type: "button", onclick: () => this.pick(name) },
				{ "aria-current": name === this.name, "aria-pressed": `${this.isPicked && name === this.name}` },
				ACTS[name][0],
			);
		patch(this.tabs, this.offered.length > 1 && this.offered.map(tab));
	}
}

/** @param {Scope} scope @param {Wall} wall @returns {Scene} */
export function breakScene(scope, wall) {
	const acts = new Acts(scope, wall, ["standings"]);
	const recapDueAt = performance.now() + RECAP_PATIENCE_MS;
	/** @type {Slot[]} */
	let plan = [];
	let hasPlannedRecap = false;
	return {
		root: acts.root,
		draw: () => acts.draw(),
		tick() {
			const left = (wall.event.next_at ?? Infinity) - serverNow();
			if (left < LAST_MOMENTS_MS && !acts.isPicked) {
				plan = [];
				acts.play(["standings", left]);
			} else if (!acts.recap) {
				if (performance.now() > recapDueAt) acts.play(["standings", 0]);
			} else if (acts.isDue) {
				if (!plan.length) plan = planBreak(acts.recap, left, hasPlannedRecap);
				hasPlannedRecap ||= plan.length > 1;
				acts.play(/** @type {Slot} */ (plan.shift()));
			}
			acts.scene?.tick?.();
		},
	};
}

/**
 * The phones already know the result, so the podium comes first. The last round's recap follows, once.
 * @param {Scope} scope @param {Wall} wall @returns {Scene}
 */
export function endScene(scope, wall) {
	const acts = new Acts(scope, wall, ["standings", "podium"]);
	acts.play(["podium", FIRST_PODIUM_MS]);
	return {
		root: acts.root,
		draw: () => acts.draw(),
		tick() {
			if (acts.isDue) {
				const unseen = recapActs(acts.recap).find((act) => !acts.seen.has(act));
				acts.play(unseen ? unhurried(unseen, acts.recap) : ["podium", FIRST_PODIUM_MS]);
			}
			acts.scene?.tick?.();
		},
	};
}
