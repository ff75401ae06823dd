"""Links, start times and scores, with no server."""

import time
from datetime import datetime

import pytest
from msgspec.structs import replace

from prism_cli.client.states import States
from prism_cli.events import destinations as to_events
from prism_cli.events import times, visiting
from prism_cli.events import words as event_words
from prism_cli.events.screens import panels
from prism_cli.platform.errors import CommandError
from prism_cli.platform.links import link_in
from prism_protocol import Player
from prism_protocol.replies import Event, EventRow, ListedEvent, Score

ME = EventRow(2, Player("me", "Ada"), 870, 870)
EVENT = Event("K7QD2M", 5, "Friday", "break", 1, 0, 0, 3, [ME], ME, ["easy", "easy"], 120, 20)


def ms(moment):
    return int(datetime.fromisoformat(moment).timestamp() * 1000)


@pytest.fixture
def in_paris():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "Europe/Paris")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        ("/e/K7QD2M", to_events.JoinEvent("K7QD2M")),
        ("/e/K7Q D2M.", to_events.JoinEvent("K7QD2M")),
        ("/e/K7QD2M/screen/", to_events.WatchEvent("K7QD2M")),
        ("/e/K7QD2M/host", to_events.HostEvent("K7QD2M")),
        ("/e/K7QD2M/host#a-b_c", to_events.HostEvent("K7QD2M", "a-b_c")),
    ],
)
def test_each_link_of_an_event_leads_to_its_part(path, wanted):
    assert link_in(f"https://games.example/sort{path}").destination() == wanted


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("18:30", "2027-03-27T17:30Z"), ("9:05", "2027-03-28T07:05Z"), ("2027-07-01 12:00", "2027-07-01T10:00Z")],
)
def test_a_start_is_local_time_also_across_a_change_of_the_clocks(in_paris, typed, meant):
    assert times.read_start(typed, ms("2027-03-27T12:00Z")) == ms(meant)


@pytest.mark.parametrize(
    ("typed", "problem"),
    [("noon", "not a start"), ("25:00", "not a start"), ("2027-03-27 09:00", "has passed"), ("2:30", "clocks skip")],
)
def test_a_start_that_cannot_be_is_explained(in_paris, typed, problem):
    with pytest.raises(CommandError, match=problem):
        times.read_start(typed, ms("2027-03-27T12:00Z"))


@pytest.mark.parametrize(
    ("score", "seen", "told"),
    [
        (Score("g", 921, None, 19_000, 0, 1000, 79, 0), False, "+921 points: 1,000 less 79 for 0:19, on par."),
        (Score("g", 421, None, 19_000, 0, 500, 79, 0), False, "+421 points: 500 less 79 for 0:19, on par."),
        (Score("g", 871, None, 19_000, 1, 1000, 79, 50), False, "less 79 for 0:19 and 50 for 1 move over par."),
        (Score("g", 200, None, 96_000, 9, 1000, 400, 450, 50), False, "+200 points, the least for a finish: "),
        (Score("g", 200, None, 19_000, 0, 1000, 79, 0), True, "+200 points: you had seen this board before."),
        (Score("g", 40, 2), False, "+40 points: not sorted, with 2 tubes done."),
    ],
)
def test_points_are_explained(score, seen, told):
    assert told in event_words.my_score(replace(EVENT, score=score, me=replace(ME, seen=seen)))


def test_a_shared_rank_is_shown_as_that():
    rival, third = EventRow(1, Player("bo", "Bo"), 870, 870), EventRow(3, Player("cy", "Cy"), 20, 20)
    me = replace(ME, rank=1)
    event = replace(EVENT, state="finished", top=[rival, me, third], me=me)
    assert event_words.my_standing(event) == "You came joint 1st of 3 with 870 points."
    assert " ".join(line.plain for line in panels.podium(event.top, "me", 80)).split().count("1st") == 2


def test_an_older_frame_of_an_event_is_dropped():
    states = States()
    taken = [states.take(replace(EVENT, version=version, players=version)) for version in (5, 4, 5)]
    assert (taken, states.events["K7QD2M"].players) == ([True, False, True], 5)


def test_the_first_screen_prefers_my_running_event_and_ignores_old_and_far_ones():
    def listed(code, hours, state="lobby", **more):
        return ListedEvent(code, code, state, ["easy"], hours * times.HOUR_MS, **more)

    dull = [listed("forgotten", -2), listed("far", 25)]
    assert visiting.coming(dull, 0) is None
    assert visiting.coming([*dull, listed("tonight", 5)], 0).event == "tonight"
    assert visiting.coming([listed("tonight", 5)], 0, is_urgent=True) is None
    assert visiting.coming([listed("public", 0, "running"), listed("mine", 0, "running", joined=True)], 0).joined
