"""Registers the groups feature."""

from prism_protocol import replies, requests
from prism_server.groups import store
from prism_server.groups.requests import GroupRequests
from prism_server.leaderboards.feature import Leaderboards
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.players.feature import Players


class Groups:
    """Leaderboards among friends."""

    def __init__(self, node: Node, players: Players, leaderboards: Leaderboards) -> None:
        groups = GroupRequests(node.db, leaderboards.requests)

        node.router.add(requests.GroupCreate, groups.create)
        node.router.add(requests.GetGroupInvitation, groups.invitation)
        node.router.add(requests.GroupJoin, groups.join)
        node.router.add(requests.GroupLeave, groups.leave)
        node.router.add(requests.GetLeaderboard, groups.leaderboard, when=lambda request: request.group is not None)

        players.hooks.account.add(_fill_account)
        players.hooks.erasing.add(_leave_all)


async def _fill_account(db: Reader, player: str, account: replies.Account) -> None:
    account.groups = [replies.Group(*group) for group in await store.of_player(db, player)]


async def _leave_all(tx: Tx, player: str, _now: int) -> None:
    for group in await store.of_player(tx, player):
        await store.remove(tx, group.code, player)
