// A race's people: in the lobby, and in the standings once it runs.

import { me } from "../connection.js";
import { h } from "../dom.js";
import { moveBar } from "../game/score.js";
import { go } from "../router.js";
import { isRacing, mySeat } from "../seat.js";
import { actions, button, confirmed, link, nameOf, share, tag } from "../widgets.js";
import { boardName, clock, count } from "../words.js";

const PLACES = ["1st", "2nd", "3rd"];

/** @param {number} place */
const placeName = (place) => PLACES[place - 1] ?? `${place}th`;

/** @param {Race} race */
export const terms = (race) =>
	`${race.daily && !race.day ? "Today’s board" : boardName(race)} · first to sort it${race.goal === "par" ? " on par" : ""}`;

/** @param {Racer} racer */
const who = ({ player, kind }) =>
	h("span.who", nameOf(player), kind !== "person" && tag(kind), player.id === me.id && tag("you"));

/** @param {Scope} scope @param {Race} race */
export function lobby(scope, race) {
	const { racers, seats, host } = race;
	const seat = mySeat(race);
	const address = `${location.origin}/race/${race.race}`;
	/** @param {keyof Replies} t */
	const ask = (t, fields = {}) => scope.ask(t, { race: race.race, ...fields });
	const canStart = host === me.id && racers.some(({ player, ready }) => ready && player.id !== host);
	return [
		h("header", h("p.eyebrow", `Race ${race.race}`), h("h1", "Lobby")),
		h("p.quiet", terms(race)),
		h(
			"ul.card.seats",
			{ "aria-live": "polite" },
			Array.from({ length: seats }, (_, index) => {
				const racer = racers[index];
				if (!racer) return h("li.quiet", "Open seat");
				const state = racer.ready ? h("b.good", "Ready") : h("span.quiet", "Not ready");
				return h("li", who(racer), racer.player.id === host && tag("host"), state);
			}),
		),
		actions(
			seat
				? button(
						seat.ready ? "Not ready" : "Ready",
						() => ask("race_ready", { ready: !seat.ready }),
						seat.ready ? "" : ".primary",
					)
				: racers.length < seats && button("Take a seat", () => ask("race_join"), ".primary"),
			canStart && button("Start now", () => ask("race_start")),
			seat && button("Leave", () => ask("race_leave").then(() => go("/race"))),
		),
		h(
			"div.invite",
			h("code", address),
			button("Share link", () => share(address)),
		),
		h("p.quiet.small", "It starts when every seat is taken and ready. Anyone with the link can watch."),
	];
}

/** @param {Racer} racer @param {Race} race */
function standing(racer, race) {
	const { place, resigned, moves, fewest, time_ms, rating, rating_change: change } = racer;
	const going = [`Fewest ${fewest ?? "–"}`, h("span.tally", ` · ${racer.sorted}/${race.colours} sorted`)];
	return h(
		racer.player.id === me.id ? "li.mine" : "li",
		h(
			"div",
			place && h("b", placeName(place)),
			who(racer),
			rating !== null && h("span.quiet", rating),
			change !== null && h(change < 0 ? "b.bad" : "b.good", `${change < 0 ? "−" : "+"}${Math.abs(change)}`),
		),
		h("small.quiet", `${count(moves, "move")} · `, resigned ? "resigned" : time_ms === null ? going : clock(time_ms)),
		moveBar({ moves, fewest, par: race.par ?? 0 }),
	);
}

/** @param {Race} race */
export function verdict(race) {
	const seat = mySeat(race);
	const winner = race.racers.find(({ place, time_ms }) => place === 1 && time_ms !== null);
	if (seat?.resigned) return "You resigned";
	if (seat?.place && seat.time_ms !== null) return seat.place === 1 ? "You won" : `You came ${placeName(seat.place)}`;
	if (winner) return [nameOf(winner.player), " won"];
	if (seat?.place === 1 && race.racers.every((racer) => racer === seat || racer.resigned)) return "You won";
	return race.state === "finished" ? "The race is over" : "Racing";
}

/** @param {Scope} scope @param {Race} race @param {number} now */
export function standings(scope, race, now) {
	const seat = mySeat(race);
	const finished = race.state === "finished";
	const resign = async () => {
		const cost = `${race.rated ? "It counts as a loss. " : ""}You can still finish the board alone.`;
		if (await confirmed("Resign this race?", cost, "Resign")) await scope.ask("race_resign", { race: race.race });
	};
	const rematch = async () => go(`/race/${(await scope.ask("race_rematch", { race: race.race })).race}`);
	const kind = race.rated ? "rated" : race.friendly && "friendly";
	return [
		h(
			"header",
			h("h2", { "aria-live": "polite" }, verdict(race)),
			kind && tag(kind),
			race.goal === "par" && tag("on par"),
			!finished && h("span.quiet", `${clock((race.ends_at ?? now) - now)} left`),
			isRacing(race) && button("Resign", resign),
		),
		h(
			"ol",
			race.racers.toSorted((a, b) => (a.place ?? 9) - (b.place ?? 9)).map((racer) => standing(racer, race)),
		),
		finished &&
			actions(
				seat
					? button(race.rematch ? "Accept the rematch" : "Rematch", rematch, ".primary")
					: race.rematch && link("Watch the rematch", `/race/${race.rematch}`, ".primary"),
				link("New race", "/race"),
			),
	];
}
