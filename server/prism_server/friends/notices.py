"""Reading, following and dismissing notices.

Whether a notice is still true is checked as it is read.
"""

from prism_protocol import replies, requests
from prism_server.friends import befriending, duel_store, notice_store, rules, store, views
from prism_server.friends.duels import drop_unanswered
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
        self._bus, self._checked_until = node.bus, node.now()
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
                duels = await duel_store.begun_by(tx, [notice.other], now)
                await drop_unanswered(tx, [duel for duel in duels if duel.game == notice.game], now)
            else:
                await notice_store.put(tx, [notice._replace(hidden="dismissed")])
                store.touch(tx, notice.other)

        await self._db.write(dismiss)
        return await read_after_commit(session, lambda: self._followed.answer(session, None))

    async def withdraw_expired(self) -> None:
        """From this node's followers. No row changes as a notice expires, so nothing else would tell them."""
        now = self._now()
        for player in await notice_store.expiring(self._db, self._checked_until, now):
            self._bus.deliver(player_store.player_topic(player))
        self._checked_until = now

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
