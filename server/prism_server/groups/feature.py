"""Registers the groups feature."""

from prism_protocol import replies, requests
from prism_server.groups import membership, store, views
from prism_server.groups.feed import LeagueFeed
from prism_server.groups.owning import OwnerRequests
from prism_server.groups.requests import GroupRequests
from prism_server.leaderboards.feature import Leaderboards
from prism_server.platform.database.engine import Reader
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.feature import Players


class Groups:
    """Leaderboards and leagues among friends."""

    def __init__(self, node: Node, players: Players, leaderboards: Leaderboards) -> None:
        self._db = node.db
        feed = LeagueFeed(node)
        groups = GroupRequests(node, leaderboards.requests, feed, players.naming)
        owners = OwnerRequests(node, players.naming)

        node.router.add(requests.GroupCreate, groups.create)
        node.router.add(requests.GetGroupInvitation, groups.invitation)
        node.router.add(requests.GroupJoin, groups.join)
        node.router.add(requests.GroupLeave, groups.leave)
        node.router.add(requests.GetLeaderboard, groups.leaderboard, when=lambda request: request.group is not None)
        node.router.add(requests.GetLeague, groups.league)
        node.router.add(requests.GetLeagueCsv, groups.league_csv)
        node.router.add(requests.GroupRename, owners.rename)
        node.router.add(requests.GroupReplaceLink, owners.replace_link)
        node.router.add(requests.GroupSetSeason, owners.set_season)
        node.router.add(requests.GroupHandOver, owners.hand_over)
        node.router.add(requests.GroupRemove, owners.remove)
        node.router.add(requests.GroupReadmit, owners.readmit)

        players.hooks.account.add(_fill_account)
        players.hooks.account_topics.append(_topics_of_account)
        players.hooks.export.add(self._fill_export)
        players.hooks.in_charge.append(store.OWNS_FOR_OTHERS)
        players.hooks.in_shared_records.append(store.NAMED_FOR_OTHERS)
        players.hooks.changed.add(membership.on_player_changed)
        players.hooks.erasing.add(membership.on_erasing)
        # Again, for a group that they made through a node that had not heard.
        players.hooks.clearing.append(lambda tx, player, now, _slice: membership.on_erasing(tx, player, now))
        node.every_hour(feed.turn_day)

    async def _fill_export(self, session: Session, _request: requests.GetExport, export: replies.Export) -> None:
        for code, at in (await store.removals_of(self._db, session.player)).items():
            if group := await store.by_code(self._db, code):
                export.removed_from.append(replies.Removal(group.name, at))


async def _fill_account(db: Reader, player: str, account: replies.Account) -> None:
    account.groups = [views.for_member(*each) for each in await store.of_player(db, player)]


def _topics_of_account(account: replies.Account) -> list[str]:
    return [store.group_topic(group.id) for group in account.groups if group.id]
