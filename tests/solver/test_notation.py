import pytest

from prism_solver import BoardError, format_board, parse_board
from tests.solver.boards import ANSWERS

LARGEST = "/".join(letter * 4 for letter in "ABCDEFGHIJKLMNO") + "/-/-/-"


def test_a_board_is_read_floor_first():
    assert parse_board("ABB/-/BAAA/B") == ("ABB", "", "BAAA", "B")


def test_formatting_and_parsing_undo_each_other():
    for answer in ANSWERS:
        assert parse_board(format_board(answer.board)) == answer.board


def test_fifteen_colours_in_eighteen_tubes_are_accepted():
    assert len(parse_board(LARGEST)) == 18


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "blank"),
        ("-/-", "no balls"),
        ("AAAA//-", "Tube 2 is blank"),
        ("AAAA/-/", "Tube 3 is blank"),
        ("AAAA/bbbb", "Tube 2 holds 'b'"),
        ("PPPP/-", "Tube 1 holds 'P'.*A to O"),
        ("AAAA/--", "Tube 2 holds '-'"),
        ("AAAA /-", "Tube 1 holds ' '"),
        ("AAAA/-\n", "Tube 2 holds"),
        ("AAAAB/BBB", "Tube 1 has 5 balls"),
        ("AAAA/ABBB/-", "A has 5, B has 3"),
        ("AAAA/AAAA", "A has 8"),
        (LARGEST + "/-", "19 tubes; the most is 18"),
        (b"AAAA", "not as bytes"),
        (None, "not as NoneType"),
    ],
)
def test_what_is_not_a_board_is_refused_with_the_cause(text, cause):
    with pytest.raises(BoardError, match=cause):
        parse_board(text)


@pytest.mark.parametrize("character", ["\x1b", "\x00", "\x9b", "\u202e", "\ud800"], ids=ascii)
def test_a_control_character_is_named_by_its_code(character):
    with pytest.raises(BoardError, match=f"U\\+{ord(character):04X}") as refusal:
        parse_board(f"AA{character}A/-")
    assert str(refusal.value).isprintable()
