// Inviting friends to the lobby that I sit in, and a duel for one who does not come.
import { ask } from "../platform/connection.js";
import { h } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { go } from "../platform/router.js";
import { button } from "../platform/widgets.js";
import { dotted } from "../platform/words.js";
import { racerOf } from "../races/seat.js";
import { circle, followFriends } from "./circle.js";
import { beginDuel, duelButton, forPlayer } from "./playing.js";
import { foldingList, playerRow, steadyFew } from "./rows.js";
import { scoreWords } from "./words.js";

const FEW_FRIENDS = 3;

/** @param {Scope} scope @param {Friend} friend @param {Race} race */
function duelInstead(scope, friend, { race, size }) {
	if (friend.duels?.length) return duelButton(scope, friend, "");
	async function begin() {
		const { game } = await beginDuel(scope, friend.player, size);
		go(`/game/${game}`, true);
		await ask("race_leave", { race });
	}
	return forPlayer(friend.player, button(tr("Duel instead"), begin));
}

/** @param {Friend} friend @param {Race} race */
const isInvited = ({ invitation }, race) => invitation?.race === race.race;

/** @param {Scope} scope @param {Friend} friend @param {Race} race */
function inviteRow(scope, friend, race) {
	const { player, invitation } = friend;
	if (racerOf(race, player.id)) return playerRow(friend, dotted(tr("In the lobby"), scoreWords(friend)));
	if (isInvited(friend, race) || race.declined?.some(({ id }) => id === player.id)) {
		const state = isInvited(friend, race) && !invitation?.declined ? tr("Invited") : h("b.warn", tr("Declined"));
		return playerRow(
			friend,
			h("span", { role: "status" }, state),
			race.racers.length === 1 && duelInstead(scope, friend, race),
		);
	}
	const invite = button(tr("Invite"), () => scope.askNow("invite", { player: player.id, race: race.race }));
	invite.disabled = race.racers.length >= race.seats;
	return playerRow(friend, scoreWords(friend), forPlayer(player, invite));
}

/** @param {Scope} scope @param {() => unknown} redraw */
export async function friendsToInvite(scope, redraw) {
	const [folded, few] = [foldingList(redraw), steadyFew(FEW_FRIENDS)];
	await followFriends(scope, redraw);
	return (/** @type {Race} */ race) => {
		// A rematch is only for those who raced.
		const welcome = race.invited && [
			...race.invited,
			...(race.declined ?? []),
			...race.racers.map(({ player }) => player),
		];
		const friends = circle.friends
			.filter(({ player }) => welcome?.some(({ id }) => id === player.id) ?? true)
			.sort((a, b) => +isInvited(b, race) - +isInvited(a, race) || +b.online - +a.online);
		const list = folded(few(friends), friends, (friend) => inviteRow(scope, friend, race));
		return friends.length > 0 && h("section.card.friends-card", { "aria-label": tr("Friends") }, list);
	};
}
