"""The stored list of levels keeps its rules, and is what its maker makes."""

import hashlib
import json
import random
from collections import defaultdict
from importlib.resources import files
from itertools import combinations, pairwise
from statistics import correlation, mean
from string import ascii_uppercase

import pytest

from prism_server.levels.making.choosing import chapters
from prism_server.levels.making.lessons import TEACHES
from prism_server.levels.making.plan import LESSONS
from prism_server.levels.making.study import Study
from prism_solver import Budget, format_board, is_same_deal, parse_board, reference, solve, survey
from prism_solver.routine import routine_chance

# Read as text, so that a checkout's line endings do not matter.
TEXT = files("prism_server.levels").joinpath("list.json").read_text(encoding="ascii")
STORED = json.loads(TEXT)
LEVELS = [(parse_board(notation), par) for notation, par in STORED["levels"]]
CHAPTERS = [LEVELS[first : first + 20] for first in range(0, len(LEVELS), 20)]


def colours(board):
    return len(set("".join(board)))


def test_the_list_never_changes():
    """Players' stars are kept by level number."""
    digest = hashlib.sha256(TEXT.encode()).hexdigest()
    assert digest == "a1e119752d5448591199f95dfbe015247174549d8e250bc3af6ab9ed11a20074"


def test_there_are_fifty_chapters_of_twenty_full_deals():
    assert len(LEVELS) == 1000
    assert [format_board(board) for board, _ in LEVELS] == [notation for notation, _ in STORED["levels"]]
    for board, _ in LEVELS:
        assert set("".join(board)) == set(ascii_uppercase[: colours(board)])
        assert [len(tube) for tube in board] == [4] * colours(board) + [0, 0]


def test_every_lesson_has_chapters_and_none_has_two_running():
    assert STORED["lessons"] == LESSONS
    assert len(LESSONS) == 50
    assert set(LESSONS) == set(TEACHES)
    assert all(lesson != following for lesson, following in pairwise(LESSONS))


def test_every_par_is_proven():
    assert [len(solve(board)) for board, _ in LEVELS] == [par for _, par in LEVELS]


def test_the_reference_solver_agrees_on_a_level_of_each_chapter():
    rng = random.Random(1)
    for board, par in map(rng.choice, CHAPTERS):
        assert len(reference.solve(board, Budget())) == par


def test_no_level_is_another_in_disguise():
    alike = defaultdict(list)
    for board, par in LEVELS:
        alike[len(board), par].append(board)
    assert not [pair for boards in alike.values() for pair in combinations(boards, 2) if is_same_deal(*pair)]


def test_sizes_grow_from_three_colours_to_twelve_and_vary_in_every_chapter():
    sizes = [colours(board) for board, _ in LEVELS]
    assert sizes[:5] == [3, 3, 3, 4, 4]
    assert sizes[-1] == max(sizes) == 12
    assert all(len({colours(board) for board, _ in chapter}) >= 4 for chapter in CHAPTERS)


def test_mean_par_rises_from_each_hundred_to_the_next():
    means = [mean(par for _, par in LEVELS[first : first + 100]) for first in range(0, 1000, 100)]
    assert all(earlier < later for earlier, later in pairwise(means))


def test_the_first_five_have_no_dead_end():
    for board, _ in LEVELS[:5]:
        table = survey(board)
        assert table.finishable == table.positions


def test_after_the_third_no_two_running_are_too_easy_to_fail():
    can_fail = [routine_chance(*level) < 1 for level in LEVELS[2:100]]
    assert all(this or following for this, following in pairwise(can_fail))


# All fifty take half a minute. The list is pinned, so a sample guards the definitions that it was made by.
SAMPLE = [0, 1, 2, 3, 4, 5, 6, 7, 24, 49]


@pytest.mark.slow
@pytest.mark.parametrize("chapter", SAMPLE)
def test_a_chapter_grows_harder_with_breathers_and_ends_on_its_hardest(chapter):
    chances = [routine_chance(*level) for level in CHAPTERS[chapter]]
    breathers = sorted(range(5, 20), key=chances.__getitem__)[-3:]
    assert all(chances[place] > 0.7 for place in breathers)
    others = [place for place in range(20) if place not in breathers]
    assert correlation(others, [chances[place] for place in others]) < -0.8
    assert mean(chances[:10]) > mean(chances[10:])
    assert 0 < chances[-1] < min(chances[:-1])


@pytest.mark.slow
@pytest.mark.parametrize("chapter", SAMPLE)
def test_every_level_teaches_its_chapter_s_lesson(chapter):
    teaches = TEACHES[STORED["lessons"][chapter]]
    assert all(teaches(Study(board)) for board, _ in CHAPTERS[chapter])


@pytest.mark.parametrize("lesson", TEACHES)
def test_most_boards_of_other_chapters_do_not_teach_a_lesson(lesson):
    others = [chapter[:3] for chapter, its_lesson in zip(CHAPTERS[:8], LESSONS, strict=False) if its_lesson != lesson]
    taught = [TEACHES[lesson](Study(board)) for chapter in others for board, _ in chapter]
    assert mean(taught) < 0.5


@pytest.mark.slow
def test_the_maker_makes_the_first_chapter_again():
    assert [(level.deal, level.par) for level in next(chapters())] == CHAPTERS[0]
