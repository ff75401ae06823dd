// A race once it has started: who stands where, and what to do next.

import { outcomeName, ratingChange } from "../games/past.js";
import { moveBar } from "../games/score.js";
import { outageWords } from "../games/words.js";
import { me } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { rich, tr } from "../platform/messages.js";
import { actions, button, link, named, tag } from "../platform/widgets.js";
import { clock, count, dotted, isDeleted, placeName, shortPlace } from "../platform/words.js";
import { HOUSE_BOTS } from "./bot-face.js";
import { who } from "./lobby.js";
import { whyNoMore, whyUnrated } from "./rating-words.js";
import { hasDeclined, isRacing, mySeat, racerOf } from "./seat.js";

/** @param {Racer} racer @param {Race} race */
function progress({ resigned, away, moves, fewest, sorted, time_ms }, race) {
	if (race.par === null) return resigned ? tr("resigned") : "";
	const made = count(moves, "move");
	if (time_ms !== null) return dotted(made, clock(time_ms));
	if (resigned) return dotted(made, tr("resigned"));
	if (race.state === "finished") return dotted(made, tr("unfinished"));
	if (away) return dotted(made, tr("away"));
	const tally = tr("tubes|{sorted}/{all} sorted", { sorted, all: race.colours ?? 0 });
	return [dotted(made, tr("Fewest {fewest}", { fewest: fewest ?? "–" })), h("span.tally", ` · ${tally}`)];
}

/** @param {Racer} racer @param {Race} race */
function toGo(racer, race) {
	if (race.state === "finished" || racer.place || racer.resigned) return null;
	if (racer.to_go !== null) return h("b.to-go", tr("{n} to go", { n: racer.to_go }));
	return racer.fewest === null ? h("b.to-go.bad", tr("dead end")) : h("b.to-go.warn", tr("over par"));
}

/** In a strip a name is no link, since a slip of the thumb would leave the board. @param {Racer} racer @param {Race} race @param {RaceControls} controls */
function standing(racer, race, { isStrip, parts }) {
	const { player, place, moves, fewest, rating } = racer;
	// Finishers can share a place too, after an outage, and that is worth showing.
	const isDraw = racer.time_ms === null && racer.joint;
	const isOut = racer.resigned || (racer.away && racer.time_ms === null);
	return h(
		"li",
		{ class: player.id === me.id ? "mine" : isOut && "out" },
		h(
			"div",
			place && !isDraw && h("b", shortPlace(place)),
			who(racer, !isStrip),
			rating !== null && !(isStrip && race.racers.length > 2) && h("span.quiet", rating),
			ratingChange(racer),
			!isStrip && toGo(racer, race),
			parts.map((part) => part.beside(racer, !!isStrip)),
		),
		h("small.quiet", progress(racer, race)),
		race.par !== null && moveBar({ moves, fewest, par: race.par }),
	);
}

/** @param {Race} race */
function verdict(race) {
	const seat = mySeat(race);
	const winner = race.racers.find(({ place }) => place === 1);
	const isShared = winner?.joint;
	if (seat?.resigned) return tr("You resigned");
	if (isShared && seat?.place === 1) return tr("You share the win");
	if (seat && seat === winner) return tr("You won");
	if (seat?.place && seat.outcome !== "draw") {
		const place = placeName(seat.place);
		return seat.joint ? tr("You came joint {place}", { place }) : tr("You came {place}", { place });
	}
	if (isShared) return tr("A shared win");
	if (winner) return rich("{name} won", { name: named(winner.player) });
	if (race.state === "finished") return tr("A draw: time ran out");
	const leader = !seat && racerOf(race, race.leader);
	return leader ? rich("{name} leads", { name: named(leader.player) }) : h("span.no-news", tr("Racing"));
}

/** The way up the ladder, for one who has just beaten a bot one to one. @param {Race} race */
function nextBotLink(race) {
	const strength = race.racers.find(({ kind }) => kind === "bot")?.player.strength ?? HOUSE_BOTS;
	const climbs = race.racers.length === 2 && mySeat(race)?.outcome === "won" && strength < HOUSE_BOTS;
	return climbs && link(tr("Next bot"), `/bot/${strength + 1}?size=${race.daily ? "medium" : race.size}`, ".primary");
}

/** @param {Race} race @param {RaceControls} controls */
function rematchButton(race, controls) {
	const seat = mySeat(race);
	const rivals = race.racers.filter((racer) => racer !== seat);
	const address = `/race/${race.rematch}`;
	if (!seat) return race.rematch && link(tr("Watch the rematch"), address, ".primary");
	const { rematch, offered, parts } = controls;
	const instead = parts.map((part) => part.again()).find(Boolean);
	if (instead || race.duel) return instead;
	if (race.rematch && offered?.race === race.rematch && (mySeat(offered) || offered.state !== "lobby")) {
		return link(mySeat(offered) ? tr("Go to the rematch") : tr("Watch the rematch"), address, ".primary");
	}
	if (rivals.every(({ kind, player }) => kind === "person" && isDeleted(player))) return null;
	const isGhost = rivals.some(({ kind }) => kind === "ghost");
	if (!race.rematch || hasDeclined(offered))
		return button(isGhost ? tr("Race a bot") : tr("Rematch"), rematch, ".primary");
	const no = tr("Decline the rematch");
	const decline = () => controls.decline(race.rematch ?? "");
	return [
		button(tr("Accept the rematch"), rematch, ".primary"),
		controls.isStrip ? h("button.button", { onclick: decline, "aria-label": no }, "✕") : button(no, decline),
	];
}

/** @param {Race} race @param {number} now @param {RaceControls} controls */
export function standings(race, now, controls) {
	const seat = mySeat(race);
	const finished = race.state === "finished";
	const isDone = seat ? !isRacing(race) : finished;
	const kind = race.rated
		? tr("race|rated")
		: (race.unrated && !race.outage_ms) || race.racers.some(({ mark }) => mark)
			? tr("race|unrated")
			: race.friendly && tr("race|board seen before");
	const ratingNote = whyUnrated(race) || whyNoMore(race);
	const nextBot = nextBotLink(race);
	const [again, another] = nextBot
		? [nextBot, button(tr("Rematch"), controls.rematch)]
		: [rematchButton(race, controls), link(tr("New race"), "/race")];
	// A strip has room for one button, and gives my rating's change in place of my row.
	const { isStrip } = controls;
	const order = isStrip
		? race.racers.toSorted((a, b) => (a.place ?? 9) - (b.place ?? 9))
		: race.order.flatMap((id) => racerOf(race, id) ?? []);
	const inHeader = isStrip && isDone && seat && [!!seat.rating_change && ratingChange(seat), again || another];
	// Beside the two buttons of an offer there is room for a word.
	const isCrowded = inHeader && Array.isArray(again);
	const inAWord = () => (seat?.outcome === "unfinished" ? placeName(seat.place ?? 0) : seat && outcomeName(seat));
	return [
		h(
			"header",
			h("h2", { "aria-live": "polite" }, isCrowded ? inAWord() : verdict(race)),
			inHeader || [
				h("span.race-tags", race.goal === "par" && tag(tr("on par")), kind && tag(kind)),
				!finished && h("span.quiet", tr("{time} left", { time: clock((race.ends_at ?? now) - now) })),
				isRacing(race) && button(tr("Resign"), controls.resign),
			],
		),
		h("div.stack", !isStrip && controls.parts.map((part) => part.summary())),
		h(
			"ol",
			order.map((racer) => standing(racer, race, controls)),
		),
		!!race.outage_ms && !isStrip && h("p.warn.small", outageWords(race.outage_ms, true)),
		!isStrip && ratingNote && h("p.quiet.small", ratingNote),
		seat?.mark === "held" &&
			!isStrip &&
			h("p.warn.small", rich("Your finish is held. <a>See why</a>", { a: { href: "/held" } })),
		isDone && !inHeader && actions(again, another),
	];
}
