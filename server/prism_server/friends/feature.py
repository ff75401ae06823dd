"""Registers the friends feature."""

from prism_protocol import replies, requests
from prism_server.friends import duel_store, notice_store, score_store, store
from prism_server.friends.duels import Duels, drop_unanswered
from prism_server.friends.feed import FriendLists, on_came_or_went
from prism_server.friends.invitations import Invitations, follow_senders, on_rematches_opened
from prism_server.friends.mode import DuelMode
from prism_server.friends.notices import Notices
from prism_server.friends.requests import FriendRequests
from prism_server.friends.results import on_races_ended
from prism_server.friends.rules import NOTICE_MS
from prism_server.friends.views import notice_view
from prism_server.games.feature import Games
from prism_server.leaderboards.feature import Leaderboards
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.slices import Slice, until_done
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.players.feature import Players
from prism_server.races.feature import Races
from prism_server.races.rules import RacesEnded, RematchesOpened

# Of a slice: it goes with its notice, and leaves another.
_COST_OF_A_DUEL = 3


class Friends:
    """Friends, the score between any two players, duels and notices."""

    def __init__(self, node: Node, players: Players, games: Games, leaderboards: Leaderboards, races: Races) -> None:
        self._node = node
        self._lists = lists = FriendLists(node, players)
        friends = FriendRequests(node, lists, leaderboards.requests)
        invitations = Invitations(node)
        notices, duels = Notices(node, players.hooks), Duels(node, games)

        node.router.add(requests.GetFriends, friends.friends)
        node.router.add(requests.FriendAdd, friends.add)
        node.router.add(requests.FriendRemove, friends.remove)
        node.router.add(requests.Block, friends.block)
        node.router.add(requests.GetFriendsToday, friends.today)
        node.router.add(requests.GetHeadToHead, friends.head_to_head)
        node.router.add(
            requests.GetLeaderboard, friends.leaderboard, when=lambda ask: ask.friends and ask.group is None
        )
        node.router.add(requests.BeginDuel, duels.begin)
        node.router.add(requests.Invite, invitations.invite)
        node.router.add(requests.GetNotices, notices.read)
        node.router.add(requests.NoticesRead, notices.mark_read)
        node.router.add(requests.NoticeDismiss, notices.dismiss)

        players.hooks.came_or_went.add(on_came_or_went)
        players.hooks.came_or_went.add(follow_senders)
        players.hooks.rechecking.add(lists.recheck)
        players.hooks.growing_rows += store.ROWS_OF_A_PLAYER
        players.hooks.in_shared_records.append(store.HAS_A_FRIEND)
        players.hooks.profile_for_viewer.add(_fill_score)
        players.hooks.export.add(self._fill_export)
        games.modes.add(DuelMode(node.now))
        races.ghosts.is_their_duel.add(duels.is_theirs_to_answer)
        races.matchmaker.avoided.add(store.blocked_by_each)
        node.db.jobs.listen(RacesEnded, on_races_ended)
        node.db.jobs.listen(RematchesOpened, on_rematches_opened)

        node.every_tick(notices.withdraw_expired)
        node.every_hour(lists.turn_day)
        node.every_hour(lambda: until_done(node.db, self._delete_expired))

    async def _delete_expired(self, tx: Tx, slice_: Slice) -> None:
        now = self._node.settled_now()
        duels = await duel_store.expired(tx, now, slice_.room_for(_COST_OF_A_DUEL))
        await drop_unanswered(tx, duels, now)
        slice_.spend(_COST_OF_A_DUEL * len(duels))
        await store.delete_old_requests(tx, now - NOTICE_MS, slice_)
        await notice_store.delete_expired(tx, now, slice_)

    async def _fill_export(self, session: Session, _request: requests.GetExport, export: replies.Export) -> None:
        db, listed = self._node.db, await self._lists.read(session.player)
        scores = await score_store.of_player(db, session.player)
        notices = await notice_store.of_players(db, [session.player], self._node.now())
        profiles = await player_store.find_all(db, {*scores, *(notice.other for notice in notices)})
        export.friends = replies.ExportedFriends(
            listed.friends,
            listed.asked,
            listed.blocked,
            [
                replies.HeadToHead(profiles[other].player, *score)
                for other, score in scores.items()
                if other in profiles
            ],
            [notice_view(notice, profiles[notice.other].player) for notice in notices if notice.other in profiles],
        )


async def _fill_score(db: Reader, viewer: str, profile: replies.Profile) -> None:
    if viewer != profile.player.id:
        profile.score = replies.WinsAndLosses(*await score_store.between(db, viewer, profile.player.id))
