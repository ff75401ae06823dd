"""One board in the ways that people write it, and the texts that must be refused."""

import json

import pytest

from prism_cli.solving.reading import read_typed
from prism_cli.solving.report import notes
from prism_reader import Options
from prism_solver import BoardError, format_board

BOARD = "ABCA/BBCA/CABC/-/-"
LINES = "r b g r\nb b g r\ng r b g\n"
CSV = "red,light blue,green,red\nlight blue,light blue,green,red\ngreen,red,light blue,green\n"
LISTS = [row.split(",") for row in CSV.splitlines()]


def numbered(label, text=LINES + "-\n-", start=1):
    return "\n".join(label.format(number) + line for number, line in enumerate(text.split("\n"), start))


def in_colours(red, blue, green, between=" "):
    names = {"r": red, "b": blue, "g": green}
    return "\n".join(between.join(names[ball] for ball in line.split()) for line in LINES.splitlines()) + "\n-\n-"


SPELLINGS = [
    BOARD,
    " abca / bbca / cabc / - / - \n",
    "ABCA/BBCA/CABC//",
    "ABCA/BBCA/CABC/-/-/",
    "RBGR;BBGR;GRBG;;",
    "RBGR,BBGR,GRBG,-,-",
    "RBGR BBGR GRBG - -",
    "RBGR BBGR GRBG\n---- ----",
    "RBGR|BBGR|GRBG|....|....",
    "RBGR\tBBGR\tGRBG\tempty\tempty",
    "1231 2231 3123 0000 0000",
    "r b g r; b b g r; g r b g; -; -",
    "r b g r, b b g r, g r b g, empty, empty",
    "r,b,g,r b,b,g,r g,r,b,g - -",
    "r,b,g,r / b,b,g,r / g,r,b,g / /",
    "Level 12: RBGR BBGR GRBG - -",
    "1: RBGR  2: BBGR  3: GRBG  4: -  5: -",
    "R B G R\r\nb b g r\r\n\r\nG r B g\r\n_\r\n_\r\n",
    LINES.replace("\n", "\r") + "-\r-",
    LINES + "Empty\n(empty)",
    LINES + "[]\n[ ]",
    LINES + "leer\nпусто",
    LINES + "- - - -\n. . . .",
    LINES + "x\nx",
    LINES + "E E E E\nE E E E",
    LINES + "0\n0",
    LINES + "n/a\nN/A, N/A, N/A, N/A",
    LINES + "2 empty tubes",
    LINES + "empty x2",
    "# my level\nr b g r  # first\nb b g r\n// more\ng r b g\n-\n-",
    "```\n" + LINES + "-\n-\n```",
    "Level 12\n========\n" + LINES + "-\n-",
    "Day\n---\n" + LINES + "-\n-",
    "Level 12 (hard):\nthe red one (again)\n" + LINES + "-\n-\nPlease help!",
    "Уровень 3\n" + in_colours("1", "2", "3"),
    "Hard\nABCA\nBBCA\nCABC\n-\n-",
    "Puzzle 3\nDifficulty: hard\nLevel 12\n" + LINES + "-\n-",
    "Level 12\n" + LINES + "-\n-\nLevel 13 is next\nThanks!",
    "name: demo\ntubes:\n  - [A, B, C, A]\n  - [B, B, C, A]\n  - [C, A, B, C]\n  - []\n  - []",
    "name: demo\ntubes:\n  A: r b g r\n  B: b b g r\n  C: g r b g\n  D:\n  E:",
    json.dumps({"config": {"emptyTubes": 2, "capacity": 4}, "tubes": LISTS}),
    json.dumps({"tubes": LISTS, "empty": [[], []]}),
    "Floor to top\n" + LINES + "-\n-",
    "Level 5 (2 empty tubes)\n" + LINES + "-  # empty\n-",
    "Empty tubes are written as -\n" + LINES + "-\n-",
    numbered("Tube {}:\n", LINES + "empty\n"),
    numbered("Bottle {}\n"),
    json.dumps({"max_depth": 50, "height": 20, "top_first": False, "numTubes": 5, "tubes": [*LISTS, [], []]}),
    *(numbered(label) for label in ["{}. ", "{}) ", "{}: ", "({}) ", "[{}] ", "#{} ", "{} ", "{}\t", "{} - "]),
    *(numbered(label) for label in ["Tube {}: ", "Bottle {} = ", "T{} ", "Пробирка {}: ", "- ", "* ", "• "]),
    numbered("{}: ", LINES + "\n"),
    numbered("{}: ", start=0),
    "Level 1\n" + numbered("{}. ", in_colours("1", "2", "3")),
    numbered("{} ", in_colours("1", "2", "3")),
    "A: r b g r\nB: b b g r\nC: g r b g\nD:\nE:",
    CSV + ",,,\n,,,",
    CSV.replace(",", "\t") + "\t\t\t\n\t\t\t\n",
    CSV.replace(",", " ") + "-\n-",
    CSV.replace(",", "   ") + "-\n-",
    CSV.replace("light blue", "Light-Blue", 1).replace("light blue", "light_blue", 1) + "-\n-",
    "sep=,\nLevel 12,,,\n,,,\n" + CSV + ",,,\n,,,",
    "tube,bottom,2,3,top\n" + numbered("{},", CSV + ",,,\n,,,"),
    "Tube,1,2,3,4\n" + numbered("{},", in_colours("1", "2", "3", ",")),
    CSV.replace(",green,", ",green,,").replace("red,light blue,green\n", "red,light blue,,green\n") + "-\n-",
    CSV.replace("green", "**green**", 1) + "-\nEmpty.",
    json.dumps([*LISTS, [], []]).replace("red", "red.", 1),
    numbered("{}\t", in_colours("1", "2", "3").replace("-", "empty")),
    numbered(",", CSV + ",,,\n,,,"),
    "| a | b | c | d |\n|---|---|---|---|\n" + "".join(f"| {' | '.join(t)} |\n" for t in [*LISTS, "----", "    "]),
    in_colours('"red"', '"sea green"', '"tan"', ","),
    in_colours("red", '"sea green"', "tan"),
    in_colours("red", "blue", "green", "-"),
    in_colours('"red"', '"blue"', '"green"', "-"),
    in_colours("red", "blue", "green", " > "),
    in_colours("r", "b", "g", "/"),
    in_colours("n", "a", "z", "/"),
    in_colours("rot", "weiß", "grün").replace("weiß", "WEISS", 1).replace("ü", "u\u0308", 1),
    in_colours("красный", "светло-синий", "зелёный", ", "),
    in_colours("लाल", "नीला", "हरा"),
    in_colours("红", "蓝", "绿", ""),
    in_colours("红色", "蓝色", "绿色", "，"),
    in_colours("赤", "青", "緑", "、"),
    in_colours("🔴", "🔵", "🟢", ""),
    in_colours("❤️", "👍🏽", "🇫🇷", "").replace("❤️", "❤", 1),
    in_colours("❤️‍🔥", "1️⃣", "🟢", ""),
    in_colours("#f00", "#00F", "#0f0"),
    in_colours("10", "11", "12"),
    in_colours("0", "1", "2"),
    in_colours("c1", "c2", "c3"),
    in_colours("red", "blue", "green", "\u00a0\u200b"),
    "(r b g r) (b b g r) (g r b g) () ()",
    "[RBGR][BBGR][GRBG] - -",
    "{{1,2,3,1},{2,2,3,1},{3,1,2,3},{},{}}",
    "Level 3 (hard)\n" + numbered("{}) ", "[r, b, g, r]\n[b, b, g, r]\n[g, r, b, g]\nempty\n[]"),
    "tubes:\n  - [r, b, g, r]\n  - [b, b, g, r]\n  - [g, r, b, g]\n  - []\n  - []",
    f"tubes = {[*LISTS, [], []]}",
    "['RBGR', 'BBGR', 'GRBG', '', '']",
    json.dumps([*LISTS, [], []], indent=1).replace('"\n', '",\n'),
    json.dumps([*LISTS, [None] * 4, [""] * 4]),
    json.dumps([*LISTS, ["Empty"] * 4, None], indent=2),
    json.dumps(["RBGR", "BBGR", "GRBG", "", ""]),
    json.dumps({"level": 3, "colors": ["red"], "bottles": [*LISTS, [], []]}),
    json.dumps({"tubes": LISTS, "emptyTubes": 2}),
    json.dumps({"tubes": [*LISTS, [None] * 4, [None] * 4], "emptyTubes": 2, "tubeSize": 4}),
    json.dumps({"board": BOARD}),
    json.dumps({"level": 7, "state": BOARD}),
    json.dumps([{"state": tube} for tube in [*LISTS, [], []]]),
    json.dumps({f"tube {number}": tube for number, tube in enumerate([*LISTS, [], []], 1)}),
    json.dumps([{"id": number, "balls": tube} for number, tube in enumerate([*LISTS, [], []], 1)]),
    "[[1, 2, 3, 1.0], [2, 2, 3, 1], [3, 1, 2, 3], [-1, -1, -1, -1], [-1, -1, -1, -1]]",
    "[[1, 2, 3, 1], [2, 2, 3, 1], [3, 1, 2, 3], [0, 0, 0, 0], [0, 0, 0, 0]]",
    "[[0, 1, 2, 0], [1, 1, 2, 0], [2, 0, 1, 2], [], []]",
]


@pytest.mark.parametrize("text", SPELLINGS, ids=range(len(SPELLINGS)))
def test_every_spelling_gives_the_same_board(text):
    typed = read_typed(text)
    assert format_board(typed.board) == BOARD
    assert not typed.spares_assumed


@pytest.mark.parametrize(
    "text", [LINES, CSV, "Level 2,,,\n,,,\n" + CSV, "ABCA/BBCA/CABC", "RBGR;BBGR;GRBG;", "1 2 3 1\n2 2 3 1\n3 1 2 3"]
)
def test_missing_empty_tubes_are_assumed_and_that_is_said(text):
    typed = read_typed(text)
    assert format_board(typed.board) == BOARD
    assert "two are assumed" in notes(typed)[-1]


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("DCBA/ABCD/-/ABCD/ABCD", "DCBA/ABCD/-/ABCD/ABCD"),
        ("A/A/A/A", "A/A/A/A"),
        ("r b g y\n" * 4 + "-", "ABCD/ABCD/ABCD/ABCD/-"),
        ("rbgy\n" * 4 + "-", "ABCD/ABCD/ABCD/ABCD/-"),
        ("red blue - -\nblue blue red\nred\nred blue", "AB/BBA/A/AB"),
        ("-\nx x x x\nr b r b\nb r b r\n-\n-", "-/AAAA/BCBC/CBCB/-/-"),
        ("[[1,2,0,0],[2,2,1,0],[1,0,0,0],[1,2,0,0]]", "AB/BBA/A/AB"),
        ("[[1,2,1,2],[2,1,2,1],[0,0,0,0]]", "ABAB/BABA/-"),
        ("[1]\n[2,2,2]\n[1,1,2]\n[1]", "A/BBB/AAB/A"),
        ("name: demo\ntubes:\n  - [A, B, C, A]\n  - [B, B, C, A]\n  - [C, A, B, C]\n  - []", "ABCA/BBCA/CABC/-"),
        ('{"tubes": [[1,1,3,null],[3,3,2,null],[2,2,1,null],[1,2,3,null]]}', "AAB/BBC/CCA/ACB"),
        ("• r b g y\n• b g y r\n• g y r b\n• y r g b\n• []\n• []", "ABCD/BCDA/CDAB/DACB/-/-"),
        ('{"tubes": [[1,2,1,2],[2,1,2,1],[0,0,0,0],[0,0,0,0]], "emptyTubes": 2}', "ABAB/BABA/-/-"),
        (LINES + "1 empty\n1 empty", BOARD),
        (LINES + "-\n-\n# 5 tubes with the empty ones", BOARD),
        (LINES + "3 empty", BOARD + "/-"),
        (json.dumps({"tubes": LISTS, "empty": 1}), "ABCA/BBCA/CABC/-"),
    ],
)
def test_other_boards_are_read_as_written(text, board):
    assert format_board(read_typed(text).board) == board


@pytest.mark.parametrize("text", ["- - b r\n- r b b\n- - - r\n- - b r", "top,2,3,bottom\nb,r,,\nr,b,b,\nr,,,\nb,r,,"])
def test_top_first_turns_each_tube_over(text):
    assert format_board(read_typed(text, Options(top_first=True)).board) == "AB/BBA/A/AB"


def test_colours_keep_their_first_spelling_and_skipped_lines_are_named():
    typed = read_typed("Level 12\n" + CSV.replace("red", "Red", 1) + "-")
    assert typed.names == {"A": "Red", "B": "light blue", "C": "green"}
    assert "Skipped 'Level 12'" in notes(typed)[0]
    assert "one spare tube" in notes(typed)[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no balls"),
        ("-\n-", "no balls"),
        ("[]", "no balls"),
        (CSV[: -len("green\n")] + "red", r"'red' has 5 \(tubes 1, 2, 3\); 'green' has 3"),
        (CSV.replace("green", "gren", 1), r"'gren' has 1 \(tube 1\); 'green' has 3"),
        ("ABCA/BBCA/CABA/-/-", "'A' has 5.*'C' has 3"),
        ("Level 2\n" + LINES.replace("g", "r", 1), "'r' has 5.*Skipped 'Level 2'"),
        (LINES + "g r b g", "'r' has 5"),
        ("1, 2, 12\n2, 1, 2, 1\n-", "'12' has 1"),
        ("1 2 12\n2 1 2 1\n-", "'12' has 1"),
        ("green, gray\nred\nblue, blue, green, green\nblue, blue\nred, red, red", "'gray' has 1"),
        (CSV.replace("\n", ",note\n", 1) + ",,,,note", "Tube 1 has 5 balls"),
        ("RBGR\nBB GR\nGRBG\n-\n-", "'BB' has 1"),
        ("r,b,g,r\nb,b g,r\ng,r,b,g\n-\n-", "'b g' has 1"),
        (json.dumps([[number + 1] * (1 + number % 2) for number in range(18)]), r"'6' has 2 \(tube 6\); …"),
        (json.dumps([["0" * 600 + "x"]]), "cannot be the name of a colour"),
        ("r b g y\n" + LINES, "'y' has 1"),
        ("r,b,r,b\nb,r,b,r\ng y g y\ny g y z\n", "'z' has 1"),
        ("g,?,y,b,r,,\ny,b,g,y,g,,\nb,o,r,y,r,,\nr,b,o,g,o,,", "Tube 2 has hidden balls"),
        ("pink pink pink\n" + LINES, "'pink' has 3"),
        ("PPQQ\nQQPX\nRBGR\nBBGR\nGRBG", "'P' has 3"),
        ("rrbB\nrrbB\nbbBB", "'b' has 8.*letter case"),
        ("r b g r\n? ? g r\ng r b g", "Tube 2 has hidden balls"),
        ("R?GR/??GR/GR?G/-/-", "Tube 1 has hidden balls"),
        ("red,pink,red,pink,red\npink,red,pink\n-\n-", "Tube 1 has 5 balls"),
        (CSV.replace("red\nlight blue,", "red,light blue\n"), "Tube 1 has 5 balls"),
        ("ababa\nbabab\n-", "tubes that hold 5"),
        ("r - b r\nb b r r\nb", "Tube 1 has an empty place under a ball"),
        ("r b r b\n- r b r\n- - - b\n- - - -", "Tube 2 .* add --top-first"),
        ("[[0,0,1,2],[0,2,2,1],[0,0,0,1],[0,0,1,2]]", "Tube 1 .* add --top-first"),
        ("[[1,2,1,0],[2,1,2,0],[1,2,0,0]]", "'0' in tube 1 could be a colour or an empty place"),
        ("[[1,2,1,2],[2,1,2,1],[0,0,0,0],[]]", "'0' in tube 3 could be a colour or an empty place"),
        ("red,pink,rde,pink\npink,red,pink,red\n-", "'red' has 3.*'rde' has 1"),
        (LINES + "tyhjä", "'tyhjä' has 1.*If an empty tube is meant"),
        ("[[0,1,1,0],[1,0,1],[]]", "'0' has 3"),
        ("Top to bottom:\n" + LINES, "says 'top to bottom'.* Add --top-first"),
        ("1. r b g r\n2. b b g r\n4. g r b g", "4 stands where tube 3 should be"),
        (CSV + ",,,\n" * 5, "5 spare tubes"),
        (LINES + "and a few empty ones", "'and a few empty ones'.*--spares N"),
        ("[[r,b,g,r],[b,b,g,r],[g,r,b,g],[],[", "never closed"),
        ('[["r", ["b"]], []]', "Tube 1 is not a list of colour names"),
        ('{"a": [["r"]], "b": [["r"]]}', "several levels"),
        ('{"1": ["r"], "1": ["r"]}', "'1' twice"),
        ("[" * 30_000, "nested"),
        ("word " * 5000, "far more text"),
        ("\n".join(f"c{n}x," * 4 for n in range(16)), "16 colours; the most is 15"),
        (LINES + "-\n" * 16, "19 tubes; the most is 18"),
        (json.dumps(LISTS + [[]] * 16), "19 tubes; the most is 18"),
        (in_colours("\x1b[31m", "b", "g", ","), r"Tube 1 holds '<U\+001B>"),
        (json.dumps([["\x1b]0;x\x07"] * 4]), r"Tube 1 holds '<U\+001B>"),
        (json.dumps([["\ud800"] * 4]), r"Tube 1 holds '<U\+D800>"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_what_is_wrong_or_ambiguous_is_refused_with_the_cause(text, cause):
    with pytest.raises(BoardError, match=cause):
        read_typed(text)
