"""Levels as a mode."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import Refusal, replies
from prism_server.games.mode import Mode, Summary, Win
from prism_server.games.rules import GameInfo, Header, stars_of
from prism_server.levels import store
from prism_server.levels.level_list import lesson_of, number_of
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx


class OnLevel(NamedTuple):
    """A game's label: its level, and its player's best stars there, now and before their latest win."""

    level: int
    best: int
    best_before: int

    def add_to(self, frame: replies.Game) -> None:
        frame.level, frame.lesson = self.level, lesson_of(self.level)
        frame.best_stars = self.best_before if frame.stars and not frame.head_start else self.best


class LevelMode(Mode):
    """Any whole run on a level's board earns its stars, however the game was opened."""

    def check_ghost(self, game: GameInfo) -> None:
        if number_of(game.deal.tubes):
            raise Refusal.LEVEL_GHOST.error()

    def has_board(self, tubes: str) -> bool:
        return number_of(tubes) is not None

    def name_of(self, game: GameInfo) -> str | None:
        return f"Level {level}" if (level := number_of(game.deal.tubes)) else None

    def label_summary(self, tubes: str, summary: Summary) -> None:
        summary.level = number_of(tubes)

    async def describe(self, db: Reader, headers: Sequence[Header]) -> None:
        on_levels = [(header, level) for header in headers if (level := number_of(header.info.deal.tubes))]
        progress = await store.progress_of(db, [header.info.player for header, _ in on_levels])
        for header, level in on_levels:
            theirs = progress[header.info.player]
            best = theirs.best(level)
            header.labels += (OnLevel(level, best, theirs.stars_before if level == theirs.last else best),)

    async def on_finish(self, tx: Tx, wins: Sequence[Win]) -> None:
        earned = {
            win.info.player: (level, stars_of(win.info.deal.par, finish.moves, finish.pours, finish.hints, 0))
            for win in wins
            if (level := number_of(win.info.deal.tubes)) and not (finish := win.finish).head_start
        }
        await store.record_wins(tx, earned)
