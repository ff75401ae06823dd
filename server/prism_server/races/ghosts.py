"""Racing a recording of somebody's game."""

import random
from collections.abc import AsyncIterator, Container, Sequence

from prism_protocol import Refusal, replies, requests
from prism_protocol.fields import Size
from prism_server.games import store as game_store
from prism_server.games.mode import Win
from prism_server.games.modes import Modes
from prism_server.games.rules import Action, GameInfo
from prism_server.games.scripts import cut_to, from_run, pauses_of, script_of
from prism_server.platform import days
from prism_server.platform.database.database import Database
from prism_server.platform.errors import unless_deleted
from prism_server.platform.hooks import Hook
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.races import store
from prism_server.races.requests import RaceRequests
from prism_server.races.rules import LONGEST_MS, Race, Seat

# A longer pause was a break, and not thought.
_LONGEST_THOUGHT_MS = 120_000
# Tried in turn. With the last, the longest game that there can be fits in a race.
_SHORTENED_PAUSES_MS = 20_000, 10_000, 5_000, 2_000, 500, 50
_RETIRED_PER_TRANSACTION = 100


def ghost_pauses(log: Sequence[Action], started_at: int) -> list[int]:
    """A finished game's own, unless it has breaks or would outlast a race: then the long ones are cut."""
    pauses = pauses_of(log, started_at)
    if sum(pauses) < LONGEST_MS and max(pauses) <= _LONGEST_THOUGHT_MS:
        return pauses
    return next(cut for longest in _SHORTENED_PAUSES_MS if sum(cut := cut_to(longest, pauses)) < LONGEST_MS)


def choose_ghost_pools(wins: Sequence[Win]) -> None:
    """A fair ghost is a first, unaided try at an unseen board, at a person's pace and within a race's time."""
    for win in wins:
        deal, finish = win.info.deal, win.finish
        if finish.run or finish.hints or finish.time_ms > LONGEST_MS or finish.inhuman or win.bot:
            continue
        if win.ranked:
            win.ghost_pool = deal.day
        elif win.first_look and deal.day is None:
            win.ghost_pool = deal.size


async def retire_daily_ghosts(db: Database, before: int) -> AsyncIterator[int]:
    """Takes old days' finishes out of the index from which ghosts are offered. They can still be challenged."""
    while retired := await db.write(
        lambda tx: store.empty_past_pools(tx, days.day_of(before), _RETIRED_PER_TRANSACTION)
    ):
        yield retired


class Ghosts:
    """Offers and describes ghosts, and opens races against them."""

    def __init__(self, node: Node, modes: Modes, races: RaceRequests) -> None:
        self._db, self._now, self._modes, self._races = node.db, node.now, modes, races
        # Given the asker, the game and the run: whether it is a duel that they may answer. It may also refuse.
        self.is_their_duel: Hook[[str, GameInfo, int], bool] = Hook()
        # The game that each connection was last offered.
        self._offered: Subscriptions[str] = node.subscriptions.new_kind()

    async def offer(self, session: Session, size: Size | None, avoided: Container[str]) -> replies.Offer | None:
        """One for someone who has waited alone, if there is any."""
        today = days.day_of(self._now())
        recent = await store.ghosts(self._db, size or today, session.player, unplayed=size is not None)
        if found := [game for game, player in recent if player not in avoided]:
            with unless_deleted():
                offer = (await self._load(session, game_id := random.choice(found)))[0]
                self._offered.add(session, game_id)
                return offer
        return None

    async def challenge(self, session: Session, request: requests.GetChallenge) -> replies.Offer:
        return (await self._load(session, request.game, request.run))[0]

    async def race(self, session: Session, request: requests.RaceGhost) -> replies.Race:
        offer, info, log, pauses = await self._load(session, request.game, request.run)
        # On today's own deal the racer plays their real daily; on any other copy of it, it would be practice.
        daily = info.deal.size is not None and info.deal.day == days.day_of(self._now())
        if not (daily or offer.duel):
            await self._modes.check_practice(self._db, session.player, info.deal)
        script = script_of(log, pauses)

        def set_up(race: Race, now: int) -> None:
            race.deal, race.daily = info.deal, daily
            if self._offered.get(session) != info.id:
                race.answers = "duel" if offer.duel else "challenge"
            race.seats.append(Seat(f"ghost-{race.code}", "ghost", ghost_of=info.player, script=script))
            race.count_down(now)

        return await self._races.open_race(session, info.deal.size, set_up)

    async def _load(
        self, session: Session, game_id: str, run: int = 0
    ) -> tuple[replies.Offer, GameInfo, Sequence[Action], list[int]]:
        header = await game_store.header(self._db, game_id)
        is_duel = any(await self.is_their_duel.run(session.player, header.info, run))
        if header.private and not is_duel:
            raise Refusal.GAME_PRIVATE.error()
        self._modes.check_ghost(header.info)
        if header.mark and not is_duel:
            raise Refusal.MARKED_GHOST.error()
        if (finish := await game_store.finish_of(self._db, game_id, run)) is None:
            raise Refusal.NO_GHOST_YET.error()
        if finish.head_start:
            raise Refusal.HEAD_START_GHOST.error()
        info, log = header.info, await game_store.log_of(self._db, game_id)
        if not log:
            raise Refusal.JUST_DELETED.error()
        of_run, started_at = from_run(log, info.started_at, run)
        pauses = (pauses_of if is_duel else ghost_pauses)(of_run, started_at)
        offer = replies.Offer("ghost", info.deal.size, info.deal.day, game_id, header.player, *finish[:2], run=run)
        offer.shortened_ms = None if sum(pauses) == offer.time_ms else sum(pauses)
        offer.duel = is_duel
        return offer, info, of_run, pauses
