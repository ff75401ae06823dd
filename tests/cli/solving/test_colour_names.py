"""A colour that the game has is shown as itself, in any of our languages."""

import pytest

from prism_cli.solving.reading import read_typed
from prism_reader.palette import COLOUR_NAMES, game_letters
from tests.cli.solving.test_command import run
from tests.support.messages import CATALOGUES, catalogue


def board_of(names):
    return "\n".join(", ".join((names * 4)[start : start + 4]) for start in range(len(names))) + "\n-\n-"


def shown(names):
    typed = read_typed(board_of(names))
    by_name = {typed.names[own]: COLOUR_NAMES[ours] for own, ours in game_letters(typed).items()}
    return [by_name[name] for name in names]


@pytest.mark.parametrize("language", sorted(path.stem for path in CATALOGUES.glob("*.json")))
def test_every_name_that_the_page_gives_a_colour_is_that_colour(language):
    ours = list(COLOUR_NAMES.values())[::-1]
    assert shown([catalogue(language)[name] for name in ours]) == ours


@pytest.mark.parametrize(
    ("names", "colours"),
    [
        ("gray,Violet,Light-Blue,dark green,blue", "grey,purple,cyan,teal,blue"),
        ("violet,purple,black,grey", "magenta,purple,navy,grey"),
        ("青,赤,緑", "blue,red,green"),
        ("青色,赤色,黄色", "blue,red,yellow"),
        ("青色,红色,黄色", "cyan,red,yellow"),
        ("GRUN,weiss,hellblau", "green,white,cyan"),
        ("ازرق,أَحْمَر,خضراء", "blue,red,green"),
        ("verde,marron,amarilla", "green,brown,yellow"),
        ("🟢,⚪,🟤,💙", "green,white,brown,blue"),
        ("❤️,🔵,🟦,⚫", "red,blue,cyan,navy"),
        ("Y,P,W,R", "yellow,purple,white,red"),
        ("tyhjä,red,vert", "grey,red,green"),
        ("🩷,🩵,🩶,💙", "pink,cyan,grey,blue"),
        ("light pink,pink,pale green,green", "magenta,pink,lime,green"),
        ("hellgrau,grau,dunkelrot", "white,grey,red"),
        ("7,8,c9", "red,blue,yellow"),
    ],
)
def test_common_variants_are_known_and_other_names_take_no_colour_from_them(names, colours):
    assert shown(names.split(",")) == colours.split(",")


def test_the_solution_is_in_the_player_s_own_names():
    assert "1.  1 -> 3   gray" in run("青 青 青 gray; gray gray gray 青; -").stdout
