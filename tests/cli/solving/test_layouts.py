"""Flat lists, a ball a line, columns, objects and packs: read exactly, or asked about."""

import json
import random
import time

import pytest

from prism_cli.solving.reading import read_typed
from prism_reader import Options
from prism_solver import BoardError, format_board, shuffle_deal
from tests.cli.solving.test_command import run
from tests.solver.boards import wander

NAMES = "plum,mint,rust,sand,light blue,moss,coal,snow,rose,lime,teal,navy,gold,wine,fog".split(",")  # noqa: SIM905
PALETTES = [NAMES, [str(number) for number in range(1, 16)]]
FIRST, SECOND = [[1, 2, 3, 1], [3, 1, 2, 2], [2, 3, 1, 3], [], []], [[1, 2, 1, 2], [2, 1, 2, 1], []]


def places(tubes, empty):
    return [cell for tube in tubes for cell in (*tube, *[empty] * 4)[:4]]


def in_columns(tubes, empty, between):
    return "\n".join(between.join(places(tubes, empty)[level::4]) for level in (3, 2, 1, 0))


def numbers(tubes, between):
    return between.join(str(number + 1) for number in range(len(tubes)))


def runs(tube):
    starts = [place for place, ball in enumerate(tube) if tube[place - 1 : place] != [ball]]
    return [(tube[start], end - start) for start, end in zip(starts, [*starts[1:], len(tube)], strict=False)]


LAYOUTS = {
    "columns": lambda tubes: in_columns(tubes, ".", "  "),
    "columns of 0": lambda tubes: "Level 7\n" + in_columns(tubes, "0", ", "),
    "columns in a sheet": lambda tubes: in_columns(tubes, "", ","),
    "columns on a floor": lambda tubes: in_columns(tubes, "_", " | | ") + "\n" + "---  " * len(tubes),
    "numbered columns": lambda tubes: in_columns(tubes, "-", "\t") + "\n" + numbers(tubes, "\t"),
    "headed columns": lambda tubes: "Tube " + numbers(tubes, ";Tube ") + "\n" + in_columns(tubes, "-", ";"),
    "columns in JSON": lambda tubes: json.dumps([places(tubes, None)[level::4] for level in (3, 2, 1, 0)]),
    "one list": lambda tubes: json.dumps(places(tubes, None)),
    "one list, with its size": lambda tubes: json.dumps({"width": len(tubes), "data": {"cells": places(tubes, 0)}}),
    "one line": lambda tubes: ", ".join(places(tubes, "-")),
    "a ball a line": lambda tubes: "\n".join(places(tubes, "empty")),
    "a paragraph a tube": lambda tubes: "\n\n".join("\n".join(tube) or "-" for tube in tubes),
    "under labels": lambda tubes: "\n".join("\n".join([f"Tube {n}:", *tube]) for n, tube in enumerate(tubes, 1)),
    "YAML": lambda tubes: "tubes:\n" + "\n".join("- - " + "\n  - ".join(t) if t else "- []" for t in tubes),
    "YAML keys": lambda tubes: "tubes:\n" + "\n".join("  - balls:" + "\n    - ".join(["", *t]) for t in tubes),
    "balls as objects": lambda tubes: json.dumps([{"balls": [{"id": 9, "color": b} for b in t]} for t in tubes]),
    "runs as objects": lambda tubes: json.dumps([[{"colour": b, "count": n} for b, n in runs(t)] for t in tubes]),
    "places as keys": lambda tubes: json.dumps(
        {"vials": [{"id": 1} | {f"c{n}": cell for n, cell in enumerate(places([t], None))} for t in tubes]}
    ),
}


def tubes_read(text, options=Options()):
    typed = read_typed(text, options)
    return [[typed.names[ball] for ball in tube] for tube in typed.board]


def refusal_of(text, options=Options()):
    with pytest.raises(BoardError) as refusal:
        read_typed(text, options)
    return refusal.value


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_read_exactly_and_with_one_wrong_ball_not_at_all(layout):
    rng = random.Random(layout)
    for palette, pours in [(palette, pours) for palette in PALETTES for pours in (0, 0, 5)]:
        board = wander(shuffle_deal(rng.randint(3, 15), rng), rng, pours)
        tubes = [[palette[ord(ball) - ord("A")] for ball in tube] for tube in board]
        text = LAYOUTS[layout](tubes)
        # One blank column may be only a margin.
        options = Options(spares=2) if layout == "columns in a sheet" and pours else Options()
        if layout == "columns in JSON" and all(len(tube) in (0, 4) for tube in tubes):
            assert refusal_of(text).reason == "columns_which_end"
            options = Options(layout="columns")
        assert tubes_read(text, options) == tubes, text
        tube = next(filter(None, tubes))
        tube[0] = palette[tube[0] == palette[0]]
        assert "needs 4 balls" in str(refusal_of(LAYOUTS[layout](tubes))), text


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("5\n1\n2\n3\n1\n3\n1\n2\n2\n2\n3\n1\n3\n0\n0", "ABCA/CABB/BCAC/-/-"),
        ("red 2\nsky 1\nred 1\n\nsky 2\ntan 2\n\ntan 2\nsky 1\nred 1\n\n-\n-", "AABA/BBCC/CCBA/-/-"),
        ("```\n" + "\n".join("rrryyyyr----") + "\n```", "AAAB/BBBA/-"),
        ("RRRYYYYR....", "AAAB/BBBA/-"),
        ("r y . . .\nr y . . .\ny r . . .\nr y . . .", "ABAA/BABB/-/-/-"),
        ("r r r y y y y r - - -", "AAAB/BBBA/-/-/-"),
        ("Tube 1:\nr\nr\nr\ny\nTube 2:\ny\ny\ny\nr\nTube 3:\nTube 4:\n\nThanks in advance", "AAAB/BBBA/-/-"),
        ("Tube 1\nrrry\nTube 2\nyyyr\nTube 3\nPlease help!", "AAAB/BBBA/-"),
        ("- balls:\n  r r r y\n- balls:\n  y y y r\n- balls:\nPlease help!", "AAAB/BBBA/-"),
    ],
)
def test_other_ways_to_write_them(text, board):
    assert format_board(read_typed(text).board) == board


@pytest.mark.parametrize(
    ("text", "as_rows", "as_columns"),
    [("010\n020\n211\n122", "ABA/ACA/CBB/BCC", "AB/BABA/BA"), ("120\n210\n210\n120", "ABC/BAC/BAC/ABC", "ABBA/BAAB/-")],
)
def test_if_rows_and_columns_both_give_a_board_it_asks(text, as_rows, as_columns):
    asked = run("-", stdin=text)
    assert (asked.exit_code, asked.stdout, "--layout rows or --layout columns" in asked.stderr) == (2, "", True)
    for layout, empty, board in [("rows", "-", as_rows), ("columns", "0", as_columns)]:
        assert json.loads(run("-", "--layout", layout, "--empty", empty, "--json", stdin=text).stdout)["board"] == board


@pytest.mark.parametrize("text", ["1: r b g y\n2: b g y r\n3: g y r b\n4: y r g b", "[rbgy]\n[bgyr]\n[gyrb]\n[yrgb]"])
def test_four_lines_with_labels_or_brackets_are_tubes(text):
    assert tubes_read(text)[0] == list("rbgy")


FLOOR_FIRST = ["1 2 3 0 0", "2 2 1 0 0", "3 3 2 0 0", "1 1 3 0 0"]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{label}: {row}" for label, row in zip(labels, FLOOR_FIRST, strict=True))
        for labels in ("1234", ["bottom", "second", "third", "top"], [f"Layer {number}" for number in "1234"])
    ]
    + [json.dumps([row.split() for row in FLOOR_FIRST]), json.dumps({"cells": " ".join(FLOOR_FIRST).split()})],
)
def test_columns_that_are_no_drawing_are_not_turned_over_unasked(text):
    assert "--layout columns-floor-first" in str(refusal_of(text))
    assert tubes_read(text, Options(layout="columns-floor-first"))[:2] == [list("1231"), list("2231")]


def test_an_answer_that_rests_on_which_row_is_the_top_is_not_called_proven():
    said = run("-", stdin=(text := "\n".join(FLOOR_FIRST))).stdout
    assert ("top row first" in said, "Fewest: 9 pours, if the first row is the top." in said) == (True, True)
    assert "Fewest: 10 pours, proven." in run("-", "--layout", "columns-floor-first", stdin=text).stdout
    assert "proven" in run("-", stdin=". y .\nr y .\nr y .\nr r y").stdout


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ('[["A","A","C",null],["C","C","B",null],["B","B","A",null],["A","B","C",null]]', "ABCA"),
        ("1: A A C .\n2: C C B .\n3: B B A .\n4: A B C .", "ABCA"),
        ("top: A A C .\nsecond: C C B .\nthird: B B A .\nbottom: A B C .", "ABCA"),
        ('{"rows":4,"cols":8,"cells":[1,2,3,4,5,6,0,0,2,3,4,5,6,1,0,0,4,5,6,1,2,3,0,0,6,1,2,3,4,5,0,0]}', "6421"),
        ("A A C C C B B B A A B C", "ABCA"),
    ],
)
def test_four_tubes_and_flat_lists_may_be_columns_too(text, first):
    assert "--layout columns" in str(refusal_of(text))
    assert tubes_read(text, Options(layout="columns"))[0] == list(first)


def test_rows_that_grow_shorter_may_be_columns_with_their_floor_first():
    text = "R B G G\nR G B .\nR B G .\nB R . ."
    assert refusal_of(text).reason == "rows_or_columns"
    assert tubes_read(text, Options(layout="columns-floor-first"))[0] == list("RRRB")


@pytest.mark.parametrize("above", [",,,\n", "Level 3\n,,,\n", ""])
def test_columns_under_a_blank_top_row_are_not_taken_for_rows(above):
    text = above + "r,,,\nr,y,y,\ny,y,r,r"
    assert refusal_of(text).reason == "rows_or_columns"
    assert tubes_read(text, Options(layout="columns")) == [list("yrr"), list("yy"), list("ry"), ["r"]]


def test_bottom_to_top_over_columns_does_not_say_which_row_is_the_bottom():
    text = "Bottom to top\nr y r . .\ny y z . .\nz z r . .\nz y r . ."
    assert refusal_of(text).reason == "columns_which_end"
    assert tubes_read(text, Options(layout="columns-floor-first"))[0] == list("ryzz")


def test_cells_in_brackets_are_places_and_not_tubes():
    text = "[A] [A] [C] [ ]\n[C] [C] [B] [ ]\n[B] [B] [A] [ ]\n[A] [B] [C] [ ]"
    assert refusal_of(text).reason == "rows_or_columns"
    assert format_board(read_typed(text, Options(layout="columns")).board) == "ABCA/BBCA/CABC/-"


def test_columns_that_hang_or_are_none_are_refused_as_that():
    hanging = "r y r y .\ny y . . .\nr . . . .\nr . . . ."
    assert "--layout columns-floor-first" in str(refusal_of(hanging))
    assert tubes_read(hanging, Options(layout="columns-floor-first"))[0] == list("ryrr")
    assert refusal_of(hanging.replace(".", "").replace(" ", ",")).reason == "rows_or_columns"
    assert refusal_of("rrry\nyyyr\n-", Options(layout="columns")).reason == "not_columns"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("pink red pink red\nred pink red pink\n+", "stray_word"),
        ("R??? G??? B??? G??? R??? B??? Y??? Y??? EEEE EEEE", "hidden_balls"),
        # Cut into fours, these would be a board.
        ("r,y,y,r,r / y,r,y", "tube_overfull"),
        ("r y y r r  y r y", "tube_overfull"),
        ("r\ny\ny\nr\nr\n\ny\nr\ny", "tube_overfull"),
        ('["r,y,y,r,r", "y,r,y"]', "tube_overfull"),
        # Cut at every space, or into fours with the marks beside names lost, so would these.
        ("sea green,sea green,red,blue red,sea green,blue,sea green red,blue,red,blue ,,, ,,,", "miscounted"),
        ("red;red;sea green;sea green _;_;_;_ sea green;red;sea green;red _;_;_;_", "miscounted"),
        ("T1 T2 T3 T4 T5\n   r\nr  y  z\nz  y  z  r\nr  y  z  y", "not_columns"),
        (json.dumps([[{"color": ball, "hidden": True} for ball in tube] for tube in SECOND]), "not_a_tube"),
        (json.dumps([{"color": ball, "tube": 0} for ball in places(SECOND[:2], 0)]), "not_a_tube"),
    ],
)
def test_what_only_looks_like_one_of_them_is_refused(text, reason):
    assert refusal_of(text).reason == reason


PACKS = [
    json.dumps([FIRST, SECOND]),
    f"```json\n[{FIRST},\n{SECOND},\n]\n```",
    json.dumps([places(FIRST, 0), places(SECOND, 0)]),
    json.dumps({"easy": {"1": FIRST}, "hard": {"1": SECOND}}),
    json.dumps({"palette": [[9, 9, 9]], "levels": [{"tubes": t, "solution": [[0, 3]]} for t in (FIRST, SECOND)]}),
    json.dumps([{"deal": "ABCA/CABB/BCAC/-/-"}, {"deal": "ABAB/BABA/-"}]),
    "My levels\nLevel 41\n1231\n3122\n2313\n-\n-\n\nLevel 42\n1212\n2121\n-",
    "Puzzle 1\nBy: me\nLevel 41\n1231\n3122\n2313\n-\n-\nPuzzle 2\nBy: me\nLevel 42\n1212\n2121\n-",
]


@pytest.mark.parametrize("pack", PACKS, ids=range(len(PACKS)))
def test_a_pack_says_how_many_levels_it_has_and_one_is_picked(pack):
    assert "2 in all. Pick one with --level N, from 1 to 2." in run("-", stdin=pack).stderr
    assert [json.loads(run("-", "--json", "--level", n, stdin=pack).stdout)["fewest"] for n in "12"] == [9, 7]
    assert "There is no level 3 here. The last is 2." in run("-", "--level", "3", stdin=pack).stderr


def test_a_level_goes_by_what_it_and_its_pack_say_and_not_by_its_neighbours():
    levels = [{"capacity": 5, "tubes": FIRST}, {"tubes": SECOND[:2], "empty": 3}]
    assert refusal_of(json.dumps(levels), Options(level=1)).reason == "other_height"
    assert format_board(read_typed(json.dumps(levels), Options(level=2)).board) == "ABAB/BABA/-/-/-"
    assert refusal_of(json.dumps({"topFirst": True, "levels": levels}), Options(level=2)).reason == "says_top_first"


def test_a_great_deal_of_json_takes_little_time():
    began = time.process_time()
    assert refusal_of(json.dumps([[number] * (1 + number % 2) for number in range(4000)])).reason == "too_much_text"
    assert refusal_of(json.dumps([list(range(4000)), []])).reason == "too_much_text"
    assert refusal_of(json.dumps([FIRST] * 2000)).params == {"count": 2000}
    assert time.process_time() - began < 2
