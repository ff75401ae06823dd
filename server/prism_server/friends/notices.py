"""Reading and following notices, and the requests that send or end one."""

from prism_protocol import Refusal, replies, requests
from prism_server.friends import befriending, duel_store, limits, notice_store, rules, store, views
from prism_server.friends.records import Notice
from prism_server.platform import ids
from prism_server.platform.after_commit import read_after_commit
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.players.followed import FollowedReply
from prism_server.players.hooks import PlayerHooks
from prism_server.races import store as race_store


class Notices:
    """What a notice says of a lobby or a sender is checked when it is read, so that nothing need be told to end it."""

    def __init__(self, node: Node, hooks: PlayerHooks) -> None:
        self._db, self._now = node.db, node.now
        self._followed = FollowedReply(node, hooks, self._read, _topics_of, watching=False)

    async def read(self, session: Session, request: requests.GetNotices) -> replies.Notices:
        return await self._followed.answer(session, request.follow)

    async def mark_read(self, session: Session, request: requests.NoticesRead) -> replies.Notices:
        await self._db.write(lambda tx: notice_store.mark_read(tx, session.player, request.notices))
        return await read_after_commit(session, lambda: self._followed.answer(session, None))

    async def dismiss(self, session: Session, request: requests.NoticeDismiss) -> replies.Notices:
        async def dismiss(tx: Tx) -> None:
            me, now = session.player, self._now()
            notices = await notice_store.of_players(tx, [me], now)
            if (notice := next((each for each in notices if each.id == request.notice), None)) is None or notice.hidden:
                return
            if notice.kind == "friend" and notice.from_stranger:
                await befriending.remove(tx, me, notice.other, now)
            elif notice.kind == "duel":
                duels = await duel_store.against(tx, [me], now)
                await duel_store.delete(tx, [duel for duel in duels if duel.game == notice.game])
            else:
                await notice_store.put(tx, [notice._replace(hidden="dismissed")])
                store.touch(tx, notice.other)

        await self._db.write(dismiss)
        return await read_after_commit(session, lambda: self._followed.answer(session, None))

    async def invite(self, session: Session, request: requests.Invite) -> replies.Ok:
        async def invite(tx: Tx) -> None:
            me, friend, now = session.player, request.player, self._now()
            await befriending.check_friends(tx, me, friend)
            race = await race_store.load(tx, ids.as_typed(request.race))
            race.own_seat(me)
            if race.seat_of(friend):
                return
            if race.invited and friend not in (*race.invited, *race.declined):
                raise Refusal.REMATCH_IS_CLOSED.error()
            # The race is not saved. This is for the refusals that they would get.
            race.join(friend, now)
            notice = Notice(friend, me, "invite", "", ids.random_id(), now, now + limits.INVITATION_MS)
            await notice_store.put(tx, [notice._replace(race=race.code, size=race.size)])
            store.touch(tx, me)

        await self._db.write(invite)
        return replies.Ok()

    async def _read(self, session: Session) -> replies.Notices:
        notices = [
            each for each in await notice_store.of_players(self._db, [session.player], self._now()) if not each.hidden
        ]
        profiles = await player_store.find_all(self._db, {notice.other for notice in notices})
        senders = {player: profile.player for player, profile in profiles.items() if not profile.banned}
        lobbies = await race_store.load_all(self._db, [each.race or "" for each in notices if each.kind == "invite"])
        true = [
            each
            for each in notices
            if each.other in senders
            and (each.kind != "invite" or rules.still_invites(each, lobbies.get(each.race or "")))
        ]
        return views.notices_frame(true, senders)


def _topics_of(reply: replies.Notices) -> set[str]:
    lobbies = {race_store.race_topic(each.race or "") for each in reply.notices if each.kind == "invite"}
    return lobbies | {player_store.player_topic(each.by.id) for each in reply.notices}
