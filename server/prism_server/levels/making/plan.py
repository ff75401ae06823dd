"""What is wanted of each level: its chapter's lesson, its size and its routine chance."""

import math
import random
from typing import NamedTuple

CHAPTER_LEVELS = 20
MOST_COLOURS = 12

# The plainest come first. Large deals seldom teach the three that the last twenty chapters leave out.
LESSONS = [
    *["join", "second_floor", "opening", "split", "blocks", "last_empty", "same_floor", "left_floor"] * 3,
    *["join", "second_floor", "opening", "split", "blocks", "last_empty"],
    *["join", "blocks", "second_floor", "last_empty", "opening"] * 4,
]


class Wish(NamedTuple):
    """One level. The chance is a target, and the rest must hold."""

    colours: int
    chance: float
    most_par: float = math.inf
    least_chance: float = 0
    no_dead_end: bool = False
    no_wrong_opening: bool = False


# It teaches the game, so its boards are kept short too.
_FIRST_CHAPTER = [
    Wish(3, 1, 5, no_dead_end=True, no_wrong_opening=True),
    Wish(3, 1, 6, no_dead_end=True, no_wrong_opening=True),
    Wish(3, 1, 7, no_dead_end=True),
    Wish(4, 0.88, 9, no_dead_end=True),
    Wish(4, 0.85, 10, no_dead_end=True),
    Wish(4, 0.8, 11),
    Wish(3, 1, 8),
    Wish(4, 0.75, 11),
    Wish(5, 0.8, 13),
    Wish(4, 0.7, 11),
    Wish(5, 0.7, 13),
    Wish(5, 0.65, 14),
    Wish(4, 1, 9),
    Wish(5, 0.6, 14),
    Wish(4, 0.5, 12),
    Wish(5, 0.55, 14),
    Wish(4, 0.9, 11),
    Wish(5, 0.5, 15),
    Wish(5, 0.45, 15),
    Wish(6, 0.33, 17),
]


def wishes(chapter: int, rng: random.Random) -> list[Wish]:
    """For a chapter, counted from 0."""
    if chapter == 0:
        return _FIRST_CHAPTER
    # Quick at first, while a new size is news.
    progress = (chapter / (len(LESSONS) - 1)) ** 0.6
    middle = 4.4 + 6.6 * progress
    first, last = _between(0.88, 0.5, progress), _between(0.42, 0.04, progress)
    breathers = {rng.randint(5, 7), rng.randint(11, 12), rng.randint(15, 17)}
    planned: list[Wish] = []
    for place in range(CHAPTER_LEVELS - 1):
        along = place / (CHAPTER_LEVELS - 2)
        if place in breathers:
            colours = _size(0.7 * middle + rng.uniform(-0.7, 0.7))
            planned.append(Wish(colours, _between(0.9, 0.8, progress), least_chance=0.71))
            continue
        colours = _size(middle + 2 * along - 1 + rng.uniform(-1, 1))
        if [wish.colours for wish in planned[-2:]] == [colours, colours]:
            colours += -1 if colours > middle else 1
        planned.append(Wish(colours, _between(first, last, along)))
    return [*planned, Wish(_size(middle + 1.7), last / 2)]


def _size(colours: float) -> int:
    return max(4, min(MOST_COLOURS, round(colours)))


def _between(start: float, end: float, along: float) -> float:
    """Falling by a steady factor."""
    return float(start * (end / start) ** along)
