// A race once it has started: who stands where, and what to do next.

import { me } from "../connection.js";
import { h } from "../dom.js";
import { moveBar } from "../game/score.js";
import { isRacing, mySeat } from "../seat.js";
import { actions, button, link, named, tag } from "../widgets.js";
import { clock, count, placeName } from "../words.js";
import { who } from "./lobby.js";
import { leaderOf, poursToGo, runningOrder } from "./race-order.js";

/** @param {{ rating_change?: number | null }} racer */
export const ratingChange = ({ rating_change: change = null }) =>
	change !== null && h(change < 0 ? "b.bad" : "b.good", `${change < 0 ? "−" : "+"}${Math.abs(change)}`);

/** @param {Racer} racer @param {Race} race */
function progress({ resigned, away, moves, fewest, sorted, time_ms }, race) {
	const made = `${count(moves, "move")} · `;
	if (time_ms !== null) return made + clock(time_ms);
	if (resigned) return `${made}resigned`;
	if (race.state === "finished") return `${made}unfinished`;
	if (away) return `${made}away`;
	return [`${made}Fewest ${fewest ?? "–"}`, h("span.tally", ` · ${sorted}/${race.colours} sorted`)];
}

/** @param {Racer} racer @param {Race} race */
function toGo(racer, race) {
	if (race.state === "finished" || racer.place || racer.resigned) return null;
	const pours = poursToGo(racer, race);
	if (pours !== null) return h("b.to-go", `${pours} to go`);
	return racer.fewest === null ? h("b.to-go.bad", "dead end") : h("b.to-go.warn", "over par");
}

/** In a strip a name is no link, since a slip of the thumb would leave the board. @param {Racer} racer @param {Race} race */
function standing(racer, race, isStrip = false) {
	const { player, place, moves, fewest, rating } = racer;
	const isShared = race.racers.some((other) => other !== racer && other.place === place);
	const isOut = racer.resigned || (racer.away && racer.time_ms === null);
	return h(
		"li",
		{ class: player.id === me.id ? "mine" : isOut && "out" },
		h(
			"div",
			place && !isShared && h("b", placeName(place)),
			who(racer, !isStrip),
			rating !== null && h("span.quiet", rating),
			ratingChange(racer),
			!isStrip && toGo(racer, race),
		),
		h("small.quiet", progress(racer, race)),
		moveBar({ moves, fewest, par: race.par ?? 0 }),
	);
}

/** @param {Race} race */
function verdict(race) {
	const seat = mySeat(race);
	const winner = race.racers.find(({ place }) => place === 1);
	if (seat?.resigned) return "You resigned";
	if (seat && seat === winner) return "You won";
	if (seat?.place && seat.time_ms !== null) return `You came ${placeName(seat.place)}`;
	if (winner) return [named(winner.player), " won"];
	if (race.state === "finished") return "A draw: time ran out";
	const leader = !seat && leaderOf(race);
	return leader ? [named(leader.player), " leads"] : "Racing";
}

/** @param {Race} race @param {RaceControls} [controls] */
function rematchButton(race, controls) {
	const seat = mySeat(race);
	const rivals = race.racers.filter((racer) => racer !== seat);
	const address = `/race/${race.rematch}`;
	if (!seat || !controls) return race.rematch && link("Watch the rematch", address, ".primary");
	const { rematch, offered } = controls;
	if (race.rematch && offered?.race === race.rematch && (mySeat(offered) || offered.state !== "lobby")) {
		return link(`${mySeat(offered) ? "Go to" : "Watch"} the rematch`, address, ".primary");
	}
	if (rivals.every(({ kind, player }) => kind === "person" && player.id.startsWith("deleted-"))) return null;
	const isGhost = rivals.some(({ kind }) => kind === "ghost");
	return button(race.rematch ? "Accept the rematch" : isGhost ? "Race a bot" : "Rematch", rematch, ".primary");
}

/** @param {Race} race @param {number} now @param {RaceControls} [controls] A watcher has none. */
export function standings(race, now, controls) {
	const seat = mySeat(race);
	const finished = race.state === "finished";
	const isDone = seat ? !isRacing(race) : finished;
	const kind = race.rated ? "rated" : race.friendly ? "friendly" : race.racers.some(({ mark }) => mark) && "unrated";
	const [again, another] = [rematchButton(race, controls), link("New race", "/race")];
	// A strip has room for one button, and gives my rating's change in place of my row.
	const isStrip = controls?.isStrip;
	const order = isStrip ? race.racers.toSorted((a, b) => (a.place ?? 9) - (b.place ?? 9)) : runningOrder(race);
	const inHeader = isStrip && isDone && seat && [ratingChange(seat), again || another];
	return [
		h(
			"header",
			h("h2", { "aria-live": "polite" }, verdict(race)),
			inHeader || [
				kind && tag(kind),
				race.goal === "par" && tag("on par"),
				!finished && h("span.quiet", `${clock((race.ends_at ?? now) - now)} left`),
				controls && isRacing(race) && button("Resign", controls.resign),
			],
		),
		h(
			"ol",
			order.map((racer) => standing(racer, race, isStrip)),
		),
		seat?.mark === "held" &&
			!isStrip &&
			h("p.warn.small", "Your finish is held. ", h("a", { href: "/held" }, "See why")),
		isDone && !inHeader && actions(again, another),
	];
}
