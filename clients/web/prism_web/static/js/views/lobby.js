// A race before it starts: the lobby for those with a seat, and the invitation for those without.

import { me } from "../connection.js";
import { h } from "../dom.js";
import { profileLink } from "../profile-link.js";
import { go } from "../router.js";
import { LEFT_OUT, mySeat } from "../seat.js";
import { actions, button, markTag, named, nameOf, tag } from "../widgets.js";
import { boardName } from "../words.js";
import { acceptForm, linkToSend } from "./invitation.js";
import { mayRace } from "./race-warnings.js";

const GOALS = { sort: "first to sort it", par: "first to sort it on par" };

/** @param {Race} race */
export const terms = (race) =>
	`${race.daily && !race.day ? "Today’s board" : boardName(race)} · ${GOALS[race.goal] ?? `goal: ${race.goal}`}`;

/** @param {Racer} racer */
export const who = ({ player, kind, mark }, isLinked = true) =>
	h(
		"span.who",
		isLinked && kind === "person" ? profileLink(player) : nameOf(player),
		kind === "person" ? markTag(player, mark) : tag(kind),
		player.id === me.id && tag("you"),
	);

/** @param {Race} race */
export const leftOutNote = (race) => race.left_out?.includes(me.id) && h("p.warn", `${LEFT_OUT} You can watch.`);

/** @param {Race} race */
function seats({ racers, seats, host, invited = [] }) {
	return h(
		"ul.card.seats",
		{ "aria-live": "polite" },
		Array.from({ length: seats }, (_, index) => {
			const [racer, awaited] = [racers[index], invited[index - racers.length]];
			if (!racer) return h("li.quiet", awaited ? [h("span.who", nameOf(awaited)), h("span", "Invited")] : "Open seat");
			const state = racer.away
				? h("b.warn", "Away")
				: racer.ready
					? h("b.good", "Ready")
					: h("span.quiet", "Not ready");
			return h("li", who(racer), racer.player.id === host && tag("host"), state);
		}),
	);
}

/** What the start is waiting for. @param {Race} race */
function waitingFor(race) {
	const { racers, host, invited } = race;
	const away = racers.filter((racer) => racer.away);
	if (invited?.length && mySeat(race)) return "It starts when those invited accept. They may have left the game.";
	if (!away.length) return "It starts when every seat is taken and ready. Anyone with the link can watch.";
	if (!host) return "Your rival lost their connection. The race starts if they are back within 30 seconds.";
	if (away.some(({ player }) => player.id === host)) {
		return "The host is away. After 30 seconds, the first racer who is here takes over.";
	}
	return "It does not start while a racer is away, unless the host starts without them.";
}

/** A scope that ends with the lobby, so that nothing covers the countdown. @param {Scope} scope @param {string} code */
function whileInLobby(scope, code) {
	const child = scope.child();
	child.on("race", (race) => race.race === code && (race.state !== "lobby" || !mySeat(race)) && child.close());
	return child;
}

/** @param {Scope} scope @param {Race} race */
export function lobby(scope, race) {
	const { racers, host, invited, race: code } = race;
	const seat = mySeat(race);
	/** @param {keyof Replies} t */
	const ask = (t, fields = {}) => scope.askNow(t, { race: code, ...fields });
	/** @param {(keyof Replies)[]} steps */
	async function enter(...steps) {
		if (!(await mayRace(scope, race.daily, code))) return;
		for (const step of steps) await ask(step);
	}
	const isOpen = !seat && racers.length < race.seats && (!invited || invited.some(({ id }) => id === me.id));
	const inviter = racers.find(({ player }) => player.id === host)?.player;
	const start = button("Start now", () => (seat?.ready ? ask("race_start") : enter("race_start")));
	start.disabled = !racers.some(({ player, ready, away }) => ready && !away && player.id !== host);
	const ready = seat?.ready
		? button("Not ready", () => ask("race_ready", { ready: false }))
		: button("Ready", () => enter("race_ready"), ".primary");
	// Each part keeps its place and its height, so that no button moves when somebody comes or goes.
	return [
		h(
			"header",
			h("p.eyebrow", `Race ${code}`),
			h("h1", isOpen && inviter ? [named(inviter), " invites you to a race"] : "Lobby"),
		),
		h("p.quiet", terms(race), isOpen && race.daily && ". Unless you have sorted it, this counts as your daily."),
		h(
			"div.stack",
			isOpen && acceptForm(scope, "Join the race", () => enter("race_join", "race_ready")),
			seat &&
				host && [actions(ready, host === me.id && start), linkToSend(`/race/${code}`, () => whileInLobby(scope, code))],
		),
		seats(race),
		h("div.stack", seat && actions(button("Leave", () => ask("race_leave").then(() => go("/race")), ".plain"))),
		h(
			"p.quiet.small",
			{ role: "status" },
			!seat && !isOpen && "There is no seat for you, but you can watch. ",
			waitingFor(race),
		),
	];
}
