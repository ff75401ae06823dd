"""Inviting friends to a lobby."""

from collections.abc import Mapping

from prism_protocol import Refusal, replies, requests
from prism_server.friends import befriending, limits, notice_store, store
from prism_server.friends.records import Notice
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.races import store as race_store
from prism_server.races.rules import Race, RematchesOpened


class Invitations:
    """Answers `invite`."""

    def __init__(self, node: Node) -> None:
        self._db, self._now = node.db, node.now

    async def invite(self, session: Session, request: requests.Invite) -> replies.Ok:
        async def invite(tx: Tx) -> None:
            me, friend, now = session.player, request.player, self._now()
            await befriending.check_friends(tx, me, friend)
            race = await race_store.load(tx, ids.as_typed(request.race))
            race.own_seat(me)
            if race.seat_of(friend):
                return
            if race.invited and friend not in race.invited:
                raise Refusal.REMATCH_IS_CLOSED.error()
            # The race is not saved. This is for the refusals that they would get.
            race.join(friend, now)
            await _send(tx, {(friend, me): race}, now)

        await self._db.write(invite)
        return replies.Ok()


async def on_rematches_opened(tx: Tx, opened: RematchesOpened) -> None:
    """Friends may have left the result by now, so they are invited. Whoever has blocked its host declines."""
    races = {(player, race.host): race for race in opened.races if race.host for player in race.invited}
    pairs = [(player, host) for player, host in races if player != host]
    for pair in await store.blocking(tx, pairs):
        races[pair].decline(pair[0], opened.at)
    friends = [pair for pair, mutual in (await store.added(tx, pairs)).items() if mutual]
    await _send(tx, {pair: races[pair] for pair in friends}, opened.at)


async def follow_senders(tx: Tx, away: Mapping[str, bool], now: int) -> None:
    """An invitation does not go at once with its sender, who may have left the page to say so in a chat."""
    soon = now + limits.INVITATION_AWAY_MS
    await notice_store.shorten_invitations(tx, [player for player in away if away[player]], soon)
    came = [player for player in away if not away[player]]
    await notice_store.restore_invitations(tx, came, soon, limits.INVITATION_MS)


async def _send(tx: Tx, races: Mapping[tuple[str, str], Race], now: int) -> None:
    """Each race is by the friend who is invited to it, and the sender."""
    until = now + limits.INVITATION_MS
    notices = [
        Notice(friend, sender, "invite", "", ids.random_id(), now, until)._replace(race=race.code, size=race.size)
        for (friend, sender), race in races.items()
    ]
    await notice_store.put(tx, notices)
    store.touch(tx, *(sender for _, sender in races))
