"""Levels in words, the same in both clients."""

from typing import NamedTuple

from prism_cli.games.words import MOST_STARS
from prism_cli.levels.chapters import STARS_IN_A_CHAPTER, Chapter, number_of_chapter
from prism_cli.platform.words import count
from prism_protocol.replies import Game, Levels, LevelTotals

ONLY_HERE = "Without a recovery key, you lose your stars if you lose this device."


class Lesson(NamedTuple):
    """What a chapter teaches."""

    title: str
    tip: str


_LESSONS = {
    "join": Lesson("Join the colours", "Most pours should join balls of one colour for good."),
    "opening": Lesson("The first pour", "Open with a colour that tops several tubes, or lies just under their tops."),
    "last_empty": Lesson("The last empty tube", "Before you fill the last empty tube, know how you will win one back."),
    "same_floor": Lesson(
        "Look at the bottom", "When two tubes have the same colour at the bottom, one must be emptied."
    ),
    "blocks": Lesson("Leave room", "A pour that looks right can take room that you need later."),
    "split": Lesson("All or nothing", "Before you pour, check that all the balls of that colour will fit."),
    "second_floor": Lesson("One colour, one tube", "Think twice before you start a second tube for a colour."),
    "left_floor": Lesson("Keep its tube", "A colour that has a tube to itself is usually best left there."),
}


def lesson(name: str | None) -> Lesson:
    """A later server may have one that is not known here."""
    return _LESSONS.get(name or "", Lesson("", ""))


def chapter_title(number: int, its_lesson: str | None) -> str:
    return f"Chapter {number}: {lesson(its_lesson).title}".removesuffix(": ")


def place(game: Game) -> str:
    return chapter_title(number_of_chapter(game.level or 1), game.lesson)


def level_and_stars(totals: LevelTotals) -> str:
    level = "Every level sorted" if totals.next is None else f"Level {totals.next}"
    return f"{level}  Stars {totals.stars}"


def totals(levels: Levels) -> str:
    return f"{level_and_stars(levels.totals)}  Sorted {levels.totals.sorted} of {len(levels.stars)}"


def best_so_far(game: Game) -> str | None:
    return f"Your best here is {count(game.best_stars, 'star')}." if game.best_stars else None


def new_best(game: Game) -> str | None:
    is_new_best = (game.stars or 0) > game.best_stars > 0 and not game.head_start
    return f"A new best: {game.stars} stars, up from {game.best_stars}!" if is_new_best else None


def next_star(game: Game) -> str | None:
    """Of a win: what would earn more, or that more is earned already."""
    if game.head_start or game.stars in (None, MOST_STARS):
        return None
    if game.best_stars > (game.stars or 0):
        return f"You keep your best of {game.best_stars} stars."
    if game.moves > game.par:
        return f"For two stars, sort it in {game.par} moves."
    return "For three stars, take no hint and no pour back."


def finished(chapter: Chapter) -> str:
    return f"Chapter {chapter.number} complete, with {chapter.stars} of {STARS_IN_A_CHAPTER} stars!"
