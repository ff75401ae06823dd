"""Registers the levels feature."""

from collections.abc import Mapping

from prism_protocol import replies, requests
from prism_server.games.feature import Games
from prism_server.levels import level_list, store
from prism_server.levels.handing_in import HandingIn
from prism_server.levels.mode import LevelMode
from prism_server.levels.requests import LevelRequests
from prism_server.platform.database.engine import Reader
from prism_server.platform.node import Node
from prism_server.platform.previews import Preview
from prism_server.platform.session import Session
from prism_server.players.feature import Players


class Levels:
    """Numbered boards, and the stars earned on them."""

    def __init__(self, node: Node, players: Players, games: Games) -> None:
        self._levels = levels = LevelRequests(node, players, games)

        node.router.add(requests.GetLevels, levels.levels)
        node.router.add(requests.Play, levels.play, when=lambda play: play.level is not None)
        node.router.add(requests.LevelSorted, HandingIn(node, games, levels).level_sorted)
        # With it, the page can begin any level with no network.
        node.page_files.append(level_list.PAGE_FILE)

        games.modes.add(LevelMode())
        players.hooks.stats.add(_fill_totals)
        players.hooks.profile.add(_fill_totals)
        players.hooks.as_friends.add(_fill_friends)
        players.hooks.export.add(self._fill_export)
        node.router.link_readers["level"] = _preview

    async def _fill_export(self, session: Session, _request: requests.GetExport, export: replies.Export) -> None:
        export.levels = await self._levels.describe(session)


async def _fill_totals(db: Reader, player: str, reply: replies.Stats | replies.Profile) -> None:
    reply.levels = (await store.progress(db, player)).totals()


async def _fill_friends(db: Reader, friends: Mapping[str, replies.Friend]) -> None:
    for player, progress in (await store.progress_of(db, list(friends))).items():
        friends[player].level = progress.next if progress.last else None


async def _preview(number: str) -> Preview | None:
    if not number.isdigit():
        return None
    par = level_list.deal_of(int(number)).par
    return Preview(f"Level {int(number)}", f"Can you sort it in {par} moves? It is proven that no fewer will do.")
