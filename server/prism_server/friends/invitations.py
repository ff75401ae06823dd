"""Inviting friends to a lobby."""

from collections.abc import Mapping, Sequence

from prism_protocol import Refusal, replies, requests
from prism_server.friends import befriending, limits, notice_store, store
from prism_server.friends.records import Notice
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.races import store as race_store
from prism_server.races.rules import Race, RematchOpened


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
            await _send(tx, me, [friend], race, now)

        await self._db.write(invite)
        return replies.Ok()


async def on_rematch_opened(tx: Tx, opened: RematchOpened) -> None:
    """Friends may have left the result by now, so they are invited. Whoever has blocked its host declines."""
    race, host, now = opened
    pairs = [(player, host) for player in race.invited if player != host]
    for player, _ in await store.blocking(tx, pairs):
        race.decline(player, now)
    await _send(
        tx, host, [player for (player, _), mutual in (await store.added(tx, pairs)).items() if mutual], race, now
    )


async def follow_senders(tx: Tx, away: Mapping[str, bool], now: int) -> None:
    """An invitation does not go at once with its sender, who may have left the page to say so in a chat."""
    soon = now + limits.INVITATION_AWAY_MS
    await notice_store.shorten_invitations(tx, [player for player in away if away[player]], soon)
    came = [player for player in away if not away[player]]
    await notice_store.restore_invitations(tx, came, soon, limits.INVITATION_MS)


async def _send(tx: Tx, sender: str, friends: Sequence[str], race: Race, now: int) -> None:
    until = now + limits.INVITATION_MS
    notices = [Notice(friend, sender, "invite", "", ids.random_id(), now, until) for friend in friends]
    await notice_store.put(tx, [notice._replace(race=race.code, size=race.size) for notice in notices])
    store.touch(tx, sender)
