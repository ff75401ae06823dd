"""A racer gets no help with their race's board from hints, practice or other people's games."""

from collections.abc import Sequence

from prism_protocol import Refusal
from prism_server.games.rules import Deal, GameInfo, is_copy
from prism_server.platform.database.engine import Reader
from prism_server.races import store


async def before_hint(db: Reader, info: GameInfo) -> None:
    if info.race is not None and (await store.load(db, info.race)).state == "running":
        raise Refusal.NO_HINTS_IN_RACE.error()
    # Another game on that deal would do as well, and a supplied board may be any position of it.
    racing = (await store.racer(db, info.player)).racing_deal
    if racing is not None and (racing == info.deal.tubes or info.deal.size is None):
        raise Refusal.NO_HINTS_IN_RACE.error()


async def before_practice(db: Reader, player: str, deal: Deal) -> None:
    racing = (await store.racer(db, player)).racing_deal
    if racing is not None and is_copy(deal.tubes, racing):
        raise Refusal.BOARD_OF_YOUR_RACE.error()


async def blind_viewers(db: Reader, info: GameInfo, viewers: Sequence[str]) -> set[str]:
    return await store.racing_on(db, viewers, info.deal.tubes)


async def rivals(db: Reader, info: GameInfo, viewers: Sequence[str]) -> set[str]:
    return set() if info.race is None else await store.who_raced(db, viewers, info.race)
