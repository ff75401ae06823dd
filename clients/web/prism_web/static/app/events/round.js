// A round of an event: its countdown, and then my board on the whole screen.

import { countdownTo } from "../games/countdown.js";
import { openOwnGame } from "../games/own-game.js";
import { PlayArea } from "../games/play-area.js";
import { outageWords } from "../games/words.js";
import { serverNow } from "../platform/connection.js";
import { h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { setTitleAndFocus } from "../platform/router.js";
import { announce, timer } from "../platform/widgets.js";
import { dotted, nameIn } from "../platform/words.js";
import { heading } from "./parts.js";
import { myGame } from "./seat.js";
import { duration, placeAmong, ROUND_NAMES, roundName } from "./words.js";

const LAST_SECONDS = 10;

/** @type {EventPhase} */
export function getReady(scope, first) {
	let event = first;
	const terms = dotted(
		nameIn(ROUND_NAMES, event.rounds[event.round - 1]),
		tr("up to {duration}", { duration: duration(event.round_s) }),
	);
	return {
		root: h(
			"div.cover",
			heading(event, roundName(event)),
			h("p.quiet", terms),
			countdownTo(scope, () => event.starts_at),
		),
		draw(latest) {
			event = latest;
		},
	};
}

/** @type {EventPhase} */
export function board(scope, first) {
	const [root, line] = [h("div.stage.round"), h("header")];
	/** @type {PlayArea | undefined} */
	let playArea;
	let warned = false;
	openOwnGame(scope, myGame(first) ?? "").then((ownGame) => {
		playArea = new PlayArea(scope, ownGame, tr("Event"));
		playArea.racing = "event";
		playArea.heading.replaceWith(line);
		playArea.draw();
		root.append(playArea.root);
		setTitleAndFocus();
	});
	/** @param {EventFrame} event */
	function draw(event) {
		// A win's cheer may outlast the round.
		if (event.round !== first.round || event.state === "break" || event.state === "finished") return;
		if (playArea) playArea.outage = event.outage_ms ? outageWords(event.outage_ms) : "";
		const isLate = (event.ends_at ?? Infinity) - serverNow() <= LAST_SECONDS * 1000;
		if (isLate && !warned)
			announce(tr("Under {n, plural, one {# second} other {# seconds}} left.", { n: LAST_SECONDS }));
		warned = isLate;
		patch(
			line,
			h("h1", roundName(event)),
			h("span.place", event.place && placeAmong(event.place, event.players)),
			h(isLate ? "b.bad" : "b", timer(event.ends_at)),
		);
	}
	return { root, draw, isBusy: () => !!playArea?.cheering };
}
