"""Seeded random boards in random styles: read exactly when right, refused when wrong, and never a crash."""

import json
import random
from collections import Counter

import pytest

from prism_cli.solving.reading import read_typed
from prism_cli.solving.report import notes
from prism_cli.solving.source import decode
from prism_reader import Options
from prism_solver import BoardError, shuffle_deal
from prism_solver.notation import check_board
from tests.cli.solving.test_reading import SPELLINGS
from tests.solver.boards import wander

SYMBOLS = [list("RGBYOPWKCMTLVEX"), list("🔴🔵🟢🟡🟠🟣🟤⚫⚪🟥🟦🟩🟨🟧🟪"), list("红蓝绿黄橙紫棕黑白灰粉青金银褐")]
WORDS = [
    [str(number) for number in range(1, 16)],
    "red,blue,green,pink,gray,lime,teal,cyan,plum,gold,navy,sky,tan,rose,mint".split(","),  # noqa: SIM905
]
PHRASES = [[shade + hue for shade in ("", "light ", "dark ") for hue in ("red", "blue", "green", "grey", "rosé")]]
NOISE = [*"[](){}\"',;:|/-_?#.01 \t\n\r\0\x1b\x9b\u200d\ufe0f\u202e²٣🇫", "empty", "Tube 1:", "1.", "null", "top"]
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))]


def random_tubes(rng, palette):
    colours = rng.randint(3, 15)
    board = wander(shuffle_deal(colours, rng), rng, rng.choice([0, 0, 6]))
    names = dict(zip("ABCDEFGHIJKLMNO", rng.sample(palette[:colours], colours), strict=False))
    return [[names[ball] for ball in tube] for tube in board]


def write(tubes, palette, rng):
    if rng.random() < 0.1:
        return json.dumps([tube + [None] * (4 - len(tube)) for tube in tubes], indent=rng.choice([None, 2]))
    between = rng.choice([",", ", ", ";", "\t", " | "] + [" "] * (palette not in PHRASES) + [""] * (palette in SYMBOLS))
    written = [between.join(tube) or rng.choice(["-", "empty"]) for tube in tubes]
    layout = rng.choice(["lines", "lines", "numbered", "brackets", "one line"])
    if layout == "numbered":
        label = rng.choice(["{}. ", "Tube {}: ", "{}) ", "{}\t"])
        written = [label.format(number) + tube for number, tube in enumerate(written, 1)]
    if layout == "brackets":
        written = [f"[{tube}]" for tube in written]
    title = rng.choice(["", "", f"Level {rng.randint(1, 200)}\n\n"])
    return title + {"one line": " / ", "brackets": rng.choice(["", ",\n"])}.get(layout, "\n").join(written)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_board_in_any_style_is_read_exactly(seed):
    rng = random.Random(seed)
    for _ in range(100):
        palette = rng.choice(SYMBOLS + WORDS + PHRASES)
        tubes = random_tubes(rng, palette)
        text = write(tubes, palette, rng)
        typed = read_typed(text)
        assert [[typed.names[ball] for ball in tube] for tube in typed.board] == tubes, text


@pytest.mark.parametrize("seed", SEEDS)
def test_a_board_with_one_wrong_ball_is_refused_and_the_colour_named(seed):
    rng = random.Random(seed)
    for _ in range(100):
        palette = rng.choice(SYMBOLS + WORDS + PHRASES)
        tubes = random_tubes(rng, palette)
        tube = rng.choice([tube for tube in tubes if tube])
        place = rng.randrange(len(tube))
        lost = tube[place]
        tube[place : place + 1] = rng.choice([[], [rng.choice([name for name in palette if name != lost])]])
        assert Counter(ball for tube in tubes for ball in tube)[lost] == 3
        text = write(tubes, palette, rng)
        with pytest.raises(BoardError) as refusal:
            read_typed(text)
        assert f"'{lost}' has 3" in str(refusal.value), text


@pytest.mark.parametrize("seed", SEEDS)
def test_damaged_input_gives_a_true_board_or_a_printable_refusal(seed):
    rng = random.Random(seed)
    outcomes = Counter()
    for _ in range(400):
        text = rng.choice(SPELLINGS)
        for _ in range(rng.randint(1, 4)):
            at = rng.randint(0, len(text))
            text = text[:at] + rng.choice([*NOISE, "", text[at // 2 : at]]) + text[at + rng.choice([0, 0, 1, 5]) :]
        data = text.encode(rng.choice(["utf-8", "utf-8", "utf-16"]))
        try:
            typed = read_typed(
                decode(data[: rng.choice([None, None, -1])]),
                Options(rng.random() < 0.2, rng.choice([None, None, 0, 1, 3])),
            )
        except BoardError as error:
            outcome, printed = "refused", [str(error)]
        else:
            check_board(typed.board)
            outcome, printed = "read", [*typed.names.values(), *notes(typed)]
        assert "".join(printed).replace("\u200d", "").isprintable(), text
        outcomes[outcome] += 1
    assert min(outcomes["read"], outcomes["refused"]) > 20
