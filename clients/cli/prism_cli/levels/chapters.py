"""The levels in their chapters."""

from typing import NamedTuple

from prism_cli.games.words import MOST_STARS
from prism_protocol.replies import Game, Levels

LEVELS_IN_A_CHAPTER = 20
STARS_IN_A_CHAPTER = LEVELS_IN_A_CHAPTER * MOST_STARS


class Chapter(NamedTuple):
    """`best` has my stars on each of its levels, by number."""

    number: int
    lesson: str
    best: dict[int, int]

    @property
    def stars(self) -> int:
        return sum(self.best.values())

    @property
    def is_finished(self) -> bool:
        return all(self.best.values())


def number_of_chapter(level: int) -> int:
    return (level - 1) // LEVELS_IN_A_CHAPTER + 1


def chapter(levels: Levels, number: int) -> Chapter:
    start = (number - 1) * LEVELS_IN_A_CHAPTER
    digits = levels.stars[start : start + LEVELS_IN_A_CHAPTER]
    return Chapter(number, levels.lessons[number - 1], dict(enumerate(map(int, digits), start + 1)))


def chapters(levels: Levels) -> list[Chapter]:
    return [chapter(levels, number) for number in range(1, len(levels.lessons) + 1)]


def finished_by(game: Game, levels: Levels) -> Chapter | None:
    """The chapter of which this win sorted the last unsorted level."""
    if game.level is None or not game.stars or game.best_stars or game.head_start:
        return None
    its_chapter = chapter(levels, number_of_chapter(game.level))
    return its_chapter if its_chapter.is_finished else None
