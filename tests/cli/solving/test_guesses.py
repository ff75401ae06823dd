"""What could change the answer is never guessed: it is refused by name, and an option settles it."""

import json
import random

import pytest

from prism_cli.solving.reading import read_typed
from prism_reader import Options
from prism_solver import BoardError, format_board
from tests.cli.solving.test_command import run
from tests.cli.solving.test_reading import BOARD, LINES, LISTS

FULL = "ABCA/BBCA/CABC"


@pytest.mark.parametrize(
    ("text", "reason", "options", "board"),
    [
        (LINES + "e e e e", "empty_or_colour", Options(empty="e"), f"{FULL}/-"),
        (LINES + "e e e e", "empty_or_colour", Options(empty="-", spares=2, layout="rows"), f"{FULL}/DDDD/-/-"),
        (LINES + "tyhjä tyhjä tyhjä tyhjä", "empty_or_colour", Options(empty="TYHJÄ"), f"{FULL}/-"),
        ("RBGR\nBBGR\nGRBG\nOOOO", "empty_or_colour", Options(empty="o"), f"{FULL}/-"),
        ("r b r na\nb r b na\nr b na na", "empty_or_colour", Options(empty="na"), "ABA/BAB/AB"),
        ("[[1,1,1,0],[1,0,0,0],[]]", "empty_or_colour", Options(empty="-"), "AAAB/ABBB/-"),
        ("[[1,2,1,0],[2,1,2,0],[1,2,0,0],[]]", "empty_or_colour", Options(empty="0"), "ABA/BAB/AB/-"),
        (f"{LISTS} + [[]] * 2", "spares_unclear", Options(spares=2), BOARD),
        ("5 tubes\n" + LINES + "-", "spares_unclear", Options(spares=2), BOARD),
        (LINES + "-\n# plus one more empty tube", "spares_unclear", Options(spares=2), BOARD),
        (json.dumps({"tubes": [*LISTS, []], "emptyTubes": 2}), "spares_unclear", Options(spares=2), BOARD),
        (json.dumps({"tubes": [*LISTS, []], "numTubes": 5}), "spares_unclear", Options(spares=2), BOARD),
        (json.dumps({"tubes": LISTS, "empty_value": 9}), "spares_unclear", Options(spares=2), BOARD),
        (json.dumps({"tubes": LISTS, "settings": {"tubeCount": 4}}), "spares_unclear", Options(spares=1), f"{FULL}/-"),
        (json.dumps({"tubes": LISTS, "extraTubes": 1}), "spares_unclear", Options(spares=1), f"{FULL}/-"),
        (json.dumps([*LISTS, [], {"balls": [], "locked": True}]), "spares_unclear", Options(spares=1), f"{FULL}/-"),
        (json.dumps({"tubes": [*LISTS, []], "emptyTubes": 3}), "spares_unclear", Options(spares=3), f"{BOARD}/-"),
        (LINES + "-\n# 4 spare", "spares_unclear", Options(spares=2), BOARD),
        (LINES + "-\n-\ntwo empty tubes", "spares_unclear", Options(spares=2), BOARD),
        ("Level 7\n" + json.dumps({"tubes": [*LISTS, []], "tubeCount": 5}), "spares_unclear", Options(spares=2), BOARD),
        (str({"tubes": [*LISTS, []], "moves": []}), "spares_unclear", Options(spares=1), f"{FULL}/-"),
        (str({"moves": [], "tubes": [*LISTS, []]}), "spares_unclear", Options(spares=1), f"-/{FULL}"),
        (str({"full": [*LISTS, []], "empty": []}), "spares_unclear", Options(spares=1), f"{FULL}/-"),
        (str(dict(zip("12345", [*LISTS, [], None], strict=True))), "spares_unclear", Options(spares=2), BOARD),
        (f"tubes: {[*LISTS, []]}\nmoves: []", "spares_unclear", Options(spares=1), f"{FULL}/-"),
        ("A: r b g r\nB: b b g r\nC: g r b g\nD: -\nnotes:", "spares_unclear", Options(spares=1), f"{FULL}/-"),
        (
            "=====\n".join(["", "r\nb\nr\n", "b\nr\nb\n", "r\nb\n", ""]),
            "spares_unclear",
            Options(spares=2),
            "ABA/BAB/AB/-",
        ),
        ("r,b,r/b,r,b/r,b/", "spares_unclear", Options(spares=2), "ABA/BAB/AB/-"),
        *(
            (f"\n{divider}\n".join(LINES.splitlines()).replace(" ", gap), "spares_unclear", Options(spares=2), BOARD)
            for divider, gap in [("---", "\n"), ("...", "\n"), ("0", "\n"), ("-", "\n"), ("---", " ")]
        ),
        (LINES + "tyhjä", "stray_word", Options(empty="tyhjä"), f"{FULL}/-"),
        ("4\n" + LINES, "spares_unclear", Options(spares=1), f"{FULL}/-"),
        ("3 1\n" + LINES, "spares_unclear", Options(spares=1), f"{FULL}/-"),
        ("Level 9, with 6 tubes\n" + LINES, "spares_unclear", Options(spares=3), f"{BOARD}/-"),
        ("# only one spare\n" + LINES, "spares_unclear", Options(spares=1), f"{FULL}/-"),
        (LINES + "-\nand another empty one", "spares_unclear", Options(spares=2), BOARD),
        (json.dumps({"count": 4, "tubes": LISTS}), "spares_unclear", Options(spares=1), f"{FULL}/-"),
        (LINES.replace(" ", ",") + ",,,\n" * 5, "blank_rows", Options(spares=2), BOARD),
        ("Level 2,,,\n,,,\n" + LINES.replace(" ", ",") + ",,,", "blank_rows", Options(spares=2), BOARD),
    ],
)
def test_a_doubt_is_refused_and_the_option_that_is_offered_settles_it(text, reason, options, board):
    with pytest.raises(BoardError, match="--empty" if options.empty else "--spares") as refusal:
        read_typed(text)
    assert refusal.value.reason == reason
    typed = read_typed(text, options)
    assert (format_board(typed.board), typed.spares_assumed) == (board, False)


@pytest.mark.parametrize("title", ["Level 1", "Level 4", "5", "3 2", "Tube,1,2,3,4", "# from my phone", "(- = empty)"])
def test_a_title_that_cannot_change_the_spares_is_no_doubt(title):
    assert format_board(read_typed(f"{title}\n{LINES.replace(' ', ',')}").board) == BOARD


@pytest.mark.parametrize(
    "words",
    [
        "topFirst: true",
        "order: top_to_bottom",
        "Listed from the top",
        "# the first colour is the top",
        "Tube,Top,2,3,4",
    ],
)
def test_a_text_that_says_top_first_is_not_read_floor_first(words):
    assert reason_for(f"{words}\n{LINES}-\n-")[0] == "says_top_first"


@pytest.mark.parametrize(
    "words", ["tubeSize: 5", "maxBallsPerTube = 5", "volume 5", "capacities: [4,4,4,4,5]", "Each tube holds 5 balls"]
)
def test_a_text_that_gives_another_height_is_refused(words):
    assert reason_for(f"# {words}\n{LINES}-\n-") == ("other_height", {"height": 5, "most": 4})


def test_settings_count_however_deep_they_lie_in_json():
    tubes = [*LISTS, [], []]
    assert reason_for(json.dumps({"config": {"capacity": 5}, "tubes": tubes}))[0] == "other_height"
    assert reason_for(json.dumps({"meta": {"order": "top-to-bottom"}, "tubes": tubes}))[0] == "says_top_first"
    assert reason_for(json.dumps({"board": {"capacity": 5}, "tubes": tubes}))[0] == "other_height"
    assert reason_for(json.dumps([{"capacity": 5}, {"tubes": tubes}]))[0] == "other_height"
    assert reason_for(json.dumps({"a": {"b": {"capacity": 5}}, "c": {"grid": tubes}}))[0] == "other_height"


def test_lone_words_that_make_up_a_colour_may_be_a_heading():
    with pytest.raises(BoardError, match="The lines '11', '11' may be a heading"):
        read_typed("q\n11\n11\nro\tmi\tro\tmi\nmi\tro\tmi\tro\n-\n-")


@pytest.mark.parametrize("name", ["na", "tom", "e", "x", "0"])
def test_a_word_for_an_empty_place_is_a_colour_if_it_lies_under_a_ball(name):
    assert format_board(read_typed(LINES.replace("b", name) + "-\n-").board) == BOARD


def tubes_of(height, rng):
    balls = rng.sample(["plum", "mint", "rust", "sand", "sky", "moss"] * height, 6 * height)
    return [balls[floor : floor + height] for floor in range(0, len(balls), height)] + [[], []]


SHAPES = {
    "in JSON": (json.dumps, "other_height"),
    "in lines": (lambda tubes: "\n".join(", ".join(tube) or "-" for tube in tubes), "other_height"),
    "with spaces": (lambda tubes: "\n".join(" ".join(tube) for tube in tubes), "other_height"),
    "padded": (lambda tubes: json.dumps([tube or [0] * len(tubes[0]) for tube in tubes]), "other_height"),
}
LAYOUTS = {
    "a free place": (lambda tubes: json.dumps([[*tube, None] for tube in tubes]), "other_height"),
    "a stated height": (lambda tubes: json.dumps({"capacity": 5, "tubes": tubes}), "other_height"),
    "covered": (lambda tubes: json.dumps([["grey"] * 3 + tube[3:] for tube in tubes[:-2]]), "hidden_balls"),
}


def reason_for(text):
    with pytest.raises(BoardError) as refusal:
        read_typed(text)
    return refusal.value.reason, refusal.value.params


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("height", [3, 5, 6, 8])
def test_tubes_of_another_height_are_refused_as_that(shape, height):
    write, reason = SHAPES[shape]
    for seed in range(3):
        assert reason_for(write(tubes_of(height, random.Random(seed)))) == (reason, {"height": height, "most": 4})


@pytest.mark.parametrize("layout", LAYOUTS)
def test_boards_of_another_kind_are_refused_as_what_they_are(layout):
    write, reason = LAYOUTS[layout]
    for seed in range(5):
        assert reason_for(write(tubes_of(4, random.Random(seed))))[0] == reason, seed


def test_spares_cannot_be_fewer_than_the_tubes_in_use():
    assert reason_for_spares("AB/BBA/A/AB", 1) == "too_few_spares"
    assert reason_for_spares(BOARD, 16) == "too_many_tubes"


def reason_for_spares(text, spares):
    with pytest.raises(BoardError) as refusal:
        read_typed(text, Options(spares=spares))
    return refusal.value.reason


def test_an_answer_that_rests_on_assumed_spares_is_not_called_proven():
    assert "Fewest: 10 pours, if there are two empty tubes." in (assumed := run(FULL).stdout)
    assert "proven" not in assumed
    assert json.loads(run(FULL, "--json").stdout)["spares_assumed"] is True
    assert "Fewest: 10 pours, proven." in run(FULL, "--spares", "2").stdout
    assert run("-", "--empty", "e", stdin=LINES + "e e e e").exit_code == 1
