// What the home page knows of events: the next one as its line of news, and those that my daily would spoil.
import { serverNow } from "../platform/connection.js";
import { confirmed } from "../platform/dialogs.js";
import { rich, tr } from "../platform/messages.js";
import { newsSource } from "../platform/news.js";
import { nameOf, timer } from "../platform/widgets.js";
import { dayOf } from "../platform/words.js";

// Within this of now, an event is more urgent than the day's news; and a lobby with no start time is still news.
const NEAR_MS = 60 * 60_000;

const setNearNews = newsSource(30);
// Under a board, an event that is not near is no news.
const setLaterNews = newsSource(70, false);
/** @type {ListedEvent[]} */
let listedEvents = [];

/** @param {ListedEvent} event @returns {Headline} */
function eventHeadline(event) {
	const href = `/e/${event.event}${event.hosting && !event.joined ? "/host" : ""}`;
	function text() {
		const name = nameOf(event);
		if (event.state !== "lobby") return rich("{name} is on now", { name });
		if (!event.scheduled_at) return rich("{name} is open to join", { name });
		return rich("{name} starts in {time}", { name, time: timer(event.scheduled_at) });
	}
	return [text, href];
}

/** Keep the news current while the scope is open. @param {Scope} scope */
export function followEventNews(scope) {
	listedEvents = [];
	/** @param {ListedEvent[]} events */
	function tell(events) {
		const near = events.find(({ state, at }) => state !== "lobby" || Math.abs(at - serverNow()) < NEAR_MS);
		const later = events.find(({ scheduled_at }) => scheduled_at);
		setNearNews(near && eventHeadline(near));
		setLaterNews(later && eventHeadline(later));
	}
	scope.follow("events", {}, ({ events }) => {
		listedEvents = events;
		tell(events);
	});
	scope.every(1000, () => tell(listedEvents));
	scope.cleanups.push(() => tell([]));
}

/** A countdown under a board that is still being ranked would only distract. @param {PlayArea} playArea */
export function followEventNewsOnceSorted({ scope, ownGame }) {
	if (!ownGame.state.day) return;
	const stop = scope.on("today", ({ finished }) => {
		if (!finished) return;
		stop();
		followEventNews(scope);
	});
}

/** Asks first if I have joined an event that is still to deal today's board. @param {Scope} scope */
export function mayPlayBeforeEvent(scope) {
	const event = listedEvents.find(
		({ joined, state, rounds, at }) =>
			joined && state === "lobby" && rounds.includes("daily") && dayOf(at) <= dayOf(serverNow()),
	);
	if (!event) return true;
	const cost = rich("{name} has a round on this board. If you have seen it, a finish scores only 200.", {
		name: nameOf(event),
	});
	return confirmed(scope, tr("Play before your event?"), cost, tr("Play now"));
}
