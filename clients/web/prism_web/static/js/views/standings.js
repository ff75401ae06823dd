// A race once it has started: who stands where, and what to do next.

import { me } from "../connection.js";
import { h } from "../dom.js";
import { moveBar } from "../game/score.js";
import { isRacing, mySeat } from "../seat.js";
import { actions, button, link, nameOf, tag } from "../widgets.js";
import { clock, count, placeName } from "../words.js";
import { who } from "./lobby.js";

/** @param {Racer} racer */
const ratingChange = ({ rating_change: change }) =>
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
function standing(racer, race) {
	const { player, place, moves, fewest, rating } = racer;
	const isShared = race.racers.some((other) => other !== racer && other.place === place);
	const isOut = racer.resigned || (racer.away && racer.time_ms === null);
	return h(
		"li",
		{ class: player.id === me.id ? "mine" : isOut && "out" },
		h(
			"div",
			place && !isShared && h("b", placeName(place)),
			who(racer),
			rating !== null && h("span.quiet", rating),
			ratingChange(racer),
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
	if (winner) return [nameOf(winner.player), " won"];
	return race.state === "finished" ? "A draw: time ran out" : "Racing";
}

/** @param {Race} race @param {RaceControls} controls */
function rematchButton(race, { rematch, offered }) {
	const seat = mySeat(race);
	const rivals = race.racers.filter((racer) => racer !== seat);
	const address = `/race/${race.rematch}`;
	if (!seat) return race.rematch && link("Watch the rematch", address, ".primary");
	if (race.rematch && offered?.race === race.rematch && (mySeat(offered) || offered.state !== "lobby")) {
		return link(`${mySeat(offered) ? "Go to" : "Watch"} the rematch`, address, ".primary");
	}
	if (rivals.every(({ kind, player }) => kind === "person" && player.id.startsWith("deleted-"))) return null;
	const isGhost = rivals.some(({ kind }) => kind === "ghost");
	return button(race.rematch ? "Accept the rematch" : isGhost ? "Race a bot" : "Rematch", rematch, ".primary");
}

/** @param {Race} race @param {number} now @param {RaceControls} controls */
export function standings(race, now, controls) {
	const seat = mySeat(race);
	const finished = race.state === "finished";
	const isDone = seat ? !isRacing(race) : finished;
	const kind = race.rated ? "rated" : race.friendly && "friendly";
	const [again, another] = [rematchButton(race, controls), link("New race", "/race")];
	// A strip has room for one button, and gives my rating's change in place of my row.
	const inHeader = controls.isStrip && isDone && seat && [ratingChange(seat), again || another];
	return [
		h(
			"header",
			h("h2", { "aria-live": "polite" }, verdict(race)),
			inHeader || [
				kind && tag(kind),
				race.goal === "par" && tag("on par"),
				!finished && h("span.quiet", `${clock((race.ends_at ?? now) - now)} left`),
				isRacing(race) && button("Resign", controls.resign),
			],
		),
		h(
			"ol",
			race.racers.toSorted((a, b) => (a.place ?? 9) - (b.place ?? 9)).map((racer) => standing(racer, race)),
		),
		isDone && !inHeader && actions(again, another),
	];
}
