// What races add to a game that is played outside one.
import { hasGhost, runAddress } from "../games/words.js";
import { Refusal, serverNow } from "../platform/connection.js";
import { confirmed, share } from "../platform/dialogs.js";
import { h } from "../platform/dom.js";
import { shareableLink } from "../platform/links.js";
import { tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { site } from "../platform/site.js";
import { button } from "../platform/widgets.js";
import { dayOf } from "../platform/words.js";
import { seatedIn } from "./seat.js";

/** @param {Game} game */
const restartWarning = ({ kind, day, share }) =>
	seatedIn?.daily &&
	seatedIn.state === "lobby" &&
	kind === "daily" &&
	day === dayOf(serverNow()) &&
	!share &&
	h("a.warn", { href: `/race/${seatedIn.race}` }, tr("Your race will start this board over. Go to its lobby"));

/** @param {Scope} scope @param {Game} game */
async function challenge(scope, game) {
	if ((await scope.askNow("account")).private)
		throw new Refusal(tr("Your games are private, so nobody can race them."));
	await share(
		`${tr("Race my replay at {site}:", { site: site.name })} ${shareableLink(runAddress("challenge", game))}`,
	);
}

/** @param {PlayArea} playArea @returns {PlayParts} */
export const raceParts = ({ scope }) => ({
	warning: restartWarning,
	// A challenge would tie an event's nickname to whoever sends it, and a duel is for one friend.
	buttons: (game) =>
		hasGhost(game) &&
		!["event", "duel"].includes(game.kind) &&
		button(tr("Challenge a friend"), () => challenge(scope, game)),
});

/** A game that is being raced is played on the race's page. @param {PlayArea} playArea */
export function followToRace({ scope, ownGame }) {
	const join = () => seatedIn?.racers.some(({ game }) => game === ownGame.id) && go(`/race/${seatedIn.race}`, true);
	scope.on("race", join);
	queueMicrotask(join);
}

/** @param {Scope} scope */
export function mayPlayBeforeRace(scope) {
	const cost = tr("You have a seat in a race on this board. When it begins, it will take back your moves.");
	return !seatedIn?.daily || confirmed(scope, tr("Play before your race?"), cost, tr("Play now"));
}
