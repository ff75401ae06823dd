"""Who leads a race is the server's to say."""

from types import SimpleNamespace

import pytest

from prism_protocol import Player
from prism_server.races.order import pours_to_go, running_order
from tests.support.play import start_race
from tests.support.wire import best_line


def order_of(**racers):
    plain = {"place": None, "resigned": False, "to_go": None}
    return running_order([SimpleNamespace(player=Player(id, id), **plain | racers[id]) for id in racers])


def test_finishers_come_first_then_the_nearest_then_the_stuck_and_last_those_who_resigned():
    racers = {
        "out": {"resigned": True, "place": 5, "to_go": 1},
        "stuck": {},
        "far": {"to_go": 9},
        "near": {"to_go": 2},
        "won": {"place": 1, "to_go": 0},
    }
    assert order_of(**racers) == (["won", "near", "far", "stuck", "out"], "won")


def test_nobody_leads_while_the_first_two_are_level():
    assert order_of(ada={"to_go": 3}, bo={"to_go": 3}, cy={"to_go": 4}) == (["ada", "bo", "cy"], None)


@pytest.mark.parametrize(("fewest", "par", "to_go"), [(12, None, 8), (None, None, None), (12, 12, 8), (13, 12, None)])
def test_one_who_must_go_back_has_no_pours_to_go(fewest, par, to_go):
    assert pours_to_go(4, fewest, par) == to_go


async def test_a_race_s_frame_has_its_order(ada, bo, clock):
    code, (_, his) = await start_race([ada, bo], clock, size="easy")
    await bo.pour(his, best_line(his)[0])
    race = await ada.ask("watch", race=code)
    assert (race["order"], race["leader"]) == ([bo.player["id"], ada.player["id"]], bo.player["id"])
    assert [racer["to_go"] for racer in race["racers"]] == [his["par"], his["par"] - 1]
