// A race before it starts: the lobby for those with a seat, and the invitation for those without.

import { boardName } from "../games/words.js";
import { ask as askAnywhere, me, requireOnline } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { acceptForm, linkToSend } from "../platform/invitation.js";
import { rich, tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { actions, button, markTag, named, nameOf, tag } from "../platform/widgets.js";
import { dotted, sentences, tagWord } from "../platform/words.js";
import { profileLink } from "../players/profile-link.js";
import { botFace, HOUSE_BOTS } from "./bot-face.js";
import { ratedWord } from "./rating-words.js";
import { FREED, hasDeclined, LEFT_OUT, mySeat } from "./seat.js";
import { mayRace } from "./warnings.js";

const GOALS = { sort: tr("first to sort it"), par: tr("first to sort it on par") };

/** @param {Race} race */
export const terms = (race) =>
	dotted(
		race.daily && !race.day ? tr("Today’s board") : boardName(race),
		GOALS[race.goal] ?? tr("goal: {goal}", { goal: race.goal }),
	);

/** @param {Racer} racer */
export const who = ({ player, kind, mark }, isLinked = true) =>
	h(
		"span.who",
		isLinked && kind === "person" ? profileLink(player) : nameOf(player),
		botFace(player),
		kind === "person" ? markTag(player, mark) : tag(tagWord(kind)),
		player.id === me.id && tag(tr("you")),
	);

/** @param {Race} race */
export function leftOutNote({ left_out, freed }) {
	const why = left_out?.includes(me.id) ? LEFT_OUT : freed?.includes(me.id) && FREED;
	return why && h("p.warn", sentences(why, tr("You can watch.")));
}

/** @param {Race} race @param {(player: string) => unknown} free @param {() => unknown} addBot */
function seats({ racers, seats, host, invited = [] }, free, addBot) {
	const mayAddBot = host === me.id && racers.filter(({ kind }) => kind === "bot").length < HOUSE_BOTS;
	return h(
		"ul.card.seats",
		{ "aria-live": "polite" },
		Array.from({ length: seats }, (_, index) => {
			const [racer, awaited] = [racers[index], invited[index - racers.length]];
			const add = mayAddBot && index === racers.length && button(tr("Add a bot"), addBot, ".plain");
			if (awaited) return h("li.quiet", h("span.who", nameOf(awaited)), h("span", tr("Invited")));
			if (!racer) return h("li.quiet", tr("Open seat"), add);
			const state = racer.away
				? h("b.warn", tr("Away"))
				: racer.ready
					? h("b.good", tr("Ready"))
					: h("span.quiet", tr("Not ready"));
			const { id, name } = racer.player;
			const remove = { "aria-label": tr("Remove {name}", { name }), onclick: () => free(id) };
			const freeButton = h("button.button.plain", remove, tr("Remove"));
			return h("li", who(racer), id === host ? tag(tr("host")) : host === me.id && freeButton, state);
		}),
	);
}

/** What the start is waiting for. @param {Race} race */
function waitingFor(race) {
	const { racers, host, invited } = race;
	const away = racers.filter((racer) => racer.away);
	if (invited?.length && mySeat(race)) return tr("It starts when those invited accept. They may have left the game.");
	if (!away.length) return tr("It starts when every seat is taken and ready. Anyone with the link can watch.");
	if (!host) return tr("Your rival is away. The race starts if they are back within 30 seconds.");
	if (away.some(({ player }) => player.id === host)) {
		return tr("The host is away. After 30 seconds, the first racer who is here takes over.");
	}
	return tr("It does not start while a racer is away. Their seat is freed after a minute, or sooner by the host.");
}

/** A scope that ends with the lobby, so that nothing covers the countdown. @param {Scope} scope @param {string} code */
function whileInLobby(scope, code) {
	const child = scope.child();
	child.on("race", (race) => race.race === code && (race.state !== "lobby" || !mySeat(race)) && child.close());
	return child;
}

/** @param {Scope} scope @param {Race} race @param {Child} extras */
export function lobby(scope, race, extras) {
	const { racers, host, invited, race: code } = race;
	const seat = mySeat(race);
	/** @param {keyof Replies} t */
	const ask = (t, fields = {}) => scope.askNow(t, { race: code, ...fields });
	/** @param {(keyof Replies)[]} steps */
	async function enter(...steps) {
		if (!(await mayRace(scope, race.daily, code))) return;
		for (const step of steps) await ask(step);
	}
	/** The reply may end this scope, as the lobby closes. */
	async function leave() {
		await requireOnline();
		await Promise.all([askAnywhere("race_leave", { race: code }), go("/race")]);
	}
	const isInvited = !invited || invited.some(({ id }) => id === me.id);
	const isOpen = hasDeclined(race) || (!seat && racers.length < race.seats && isInvited);
	const inviter = racers.find(({ player }) => player.id === host)?.player;
	const start = button(tr("Start now"), () => (seat?.ready ? ask("race_start") : enter("race_start")));
	start.disabled = !racers.some(({ player, ready, away }) => ready && !away && player.id !== host);
	const ready = seat?.ready
		? button(tr("Not ready"), () => ask("race_ready", { ready: false }))
		: button(tr("Ready"), () => enter("race_ready"), ".primary");
	// Each part keeps its place and its height, so that no button moves when somebody comes or goes.
	return [
		h(
			"header",
			h("p.eyebrow", tr("Race {code}", { code })),
			h("h1", isOpen && inviter ? rich("{name} invites you to a race", { name: named(inviter) }) : tr("Lobby")),
		),
		h(
			"p.quiet",
			dotted(
				terms(race),
				ratedWord(race.rated),
				isOpen && race.daily && tr("Unless you have sorted it, this counts as your daily."),
			),
		),
		h(
			"div.stack",
			race.freed?.includes(me.id) && h("p.warn", FREED),
			isOpen && acceptForm(scope, tr("Join the race"), () => enter("race_join", "race_ready")),
			isOpen &&
				invited &&
				!hasDeclined(race) &&
				actions(button(tr("Decline the rematch"), () => ask("race_decline"), ".plain")),
			seat &&
				host && [actions(ready, host === me.id && start), linkToSend(`/race/${code}`, () => whileInLobby(scope, code))],
		),
		seats(
			race,
			(player) => ask("race_free_seat", { player }),
			() => ask("race_add_bot"),
		),
		h("div.stack", extras),
		h("div.stack", seat && actions(button(tr("Leave"), leave, ".plain"))),
		h(
			"p.quiet.small",
			{ role: "status" },
			race.declined?.map((player) => [rich("{name} declined the rematch.", { name: named(player) }), " "]),
			sentences(!seat && !isOpen && tr("There is no seat for you, but you can watch."), waitingFor(race)),
		),
	];
}
