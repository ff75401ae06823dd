"""Registers the previews of links."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import parse_qs, unquote

from prism_protocol import RefusedError
from prism_server.events import store as event_store
from prism_server.games import store as game_store
from prism_server.games.mode import Mode
from prism_server.games.rules import Header
from prism_server.groups import store as group_store
from prism_server.platform import ids
from prism_server.platform.buckets import Buckets
from prism_server.platform.node import Node
from prism_server.platform.previews import Preview
from prism_server.players import store as player_store
from prism_server.previews import limits, views
from prism_server.races import store as race_store

# A pasted link may bring the end of its sentence.
_LINK = re.compile(r"/(\w+)/([\w -]{1,64})", re.ASCII)


class Previews:
    """Looks up what a link leads to. The page is served whether or not that works, and never waits long for it."""

    def __init__(self, node: Node, modes: Mode) -> None:
        self._db, self._now, self._modes, self._of_modes = node.db, node.now, modes, node.router.link_readers
        # It also keeps anyone from guessing codes faster here than over a socket.
        self._allowances = Buckets(limits.PREVIEWS_PER_ADDRESS, enforced=node.config.rate_limits)
        self._look_ups: set[asyncio.Task[Preview | None]] = set()
        node.router.previewer = self._preview
        node.stopping.add(self._finish)

    async def _preview(self, address: str, path: str, query: str) -> Preview | None:
        if (link := _LINK.match(unquote(path))) is None:
            return None
        kind, code = link[1], link[2].strip()
        run = parse_qs(query).get("run", ["0"])[0]
        readers: dict[str, Callable[[], Awaitable[Preview | None]]] = {
            "race": lambda: self._race(code),
            "e": lambda: self._event(code, is_results="results" in parse_qs(query)),
            "group": lambda: self._group(code),
            "friend": lambda: self._friend(code),
            **{name: partial(read, code) for name, read in self._of_modes.items()},
            "challenge": lambda: self._challenge(code, run),
            "review": lambda: self._result(code, run),
        }
        if kind not in readers or not self._allowances.take(address, time.monotonic()):
            return None
        # Left to finish if it is late, since cancelling a query costs PostgreSQL's connection.
        look_up = asyncio.create_task(_unless_refused(readers[kind]()))
        self._look_ups.add(look_up)
        look_up.add_done_callback(self._look_ups.discard)
        await asyncio.wait([look_up], timeout=limits.PREVIEW_WITHIN_S)
        return look_up.result() if look_up.done() else None

    async def _finish(self) -> None:
        await asyncio.gather(*self._look_ups, return_exceptions=True)

    async def _race(self, code: str) -> Preview:
        race = await race_store.load(self._db, ids.as_typed(code))
        profiles = await player_store.find_all(self._db, [seat.player for seat in race.people])
        return views.of_race(race, {key: each.player for key, each in profiles.items() if not each.is_hidden})

    async def _event(self, code: str, *, is_results: bool) -> Preview:
        event = await event_store.load(self._db, ids.as_typed(code))
        if event.state == "finished" and not is_results and self._now() >= (event.results_until or 0):
            event = await event_store.load(self._db, await event_store.latest_in_series(self._db, event.series))
        return views.of_event(event)

    async def _group(self, link: str) -> Preview | None:
        group = await group_store.by_link(self._db, link)
        return group and views.of_group(group)

    async def _friend(self, player: str) -> Preview | None:
        profile = await player_store.load(self._db, player)
        return None if profile.is_hidden else views.of_friend(profile.player)

    async def _challenge(self, game: str, run: str) -> Preview | None:
        header, finish = await self._finished(game, run)
        self._modes.check_ghost(header.info)
        if finish is None or header.mark or header.info.kind == "duel":
            return None
        return views.of_challenge(header, finish.moves, finish.hints)

    async def _result(self, game: str, run: str) -> Preview | None:
        header, finish = await self._finished(game, run)
        return finish and views.of_result(header, self._modes.name_of(header.info), finish.moves, finish.hints)

    async def _finished(self, game: str, run: str) -> tuple[Header, game_store.Finished | None]:
        """Only a finish that anyone may see under its player's name, and whose pours are all the player's own."""
        header = await game_store.header(self._db, game)
        if header.private or header.info.is_under_nickname or not re.fullmatch(r"[0-9]{1,4}", run):
            return header, None
        finish = await game_store.finish_of(self._db, game, int(run))
        return header, None if finish is None or finish.head_start else finish


async def _unless_refused(look_up: Awaitable[Preview | None]) -> Preview | None:
    try:
        return await look_up
    except RefusedError:
        return None
