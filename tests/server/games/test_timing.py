"""The holding rule against simulated people and programs. docs/hosts/moderation.md quotes these models."""

import random

import pytest

from prism_server.games.timing import automation_reason

RUNS = 5_000
# The median pause, how widely pauses vary (the sigma of their logarithm), and the first look.
PEOPLE = {
    "fastest": (350, 0.25, 1_500),
    "fast": (600, 0.4, 3_000),
    "steady": (900, 0.15, 2_000),
    "slow": (4_000, 0.8, 20_000),
}


def by_hand(rng, person):
    """From the shortest Easy daily to a long Expert one."""
    pause, spread, look = PEOPLE[person]
    return [look * rng.lognormvariate(0, 0.2)] + [
        pause * rng.lognormvariate(0, spread) for _ in range(rng.randint(9, 45))
    ]


def online(rng, pauses):
    delays = [rng.expovariate(1 / 30) for _ in pauses]
    return [max(0, pause + delay - before) for pause, delay, before in zip(pauses, delays, [0, *delays], strict=False)]


def offline(round_trip_ms):
    """The link drops at any pour, and what was made since is sent once it is back: at once, or one after another."""

    def arrive(rng, pauses):
        lost = rng.randrange(len(pauses))
        backlog = [round_trip_ms + rng.uniform(0, 3) for _ in pauses[lost + 1 :]]
        return [*pauses[:lost], sum(pauses[lost:]) + rng.uniform(500, 5_000), *backlog]

    return arrive


@pytest.mark.parametrize("link", [online, offline(0), offline(40), offline(300)])
@pytest.mark.parametrize("person", PEOPLE)
def test_no_simulated_person_is_held(person, link):
    rng = random.Random(1)
    runs = [link(rng, by_hand(rng, person)) for _ in range(RUNS)]
    assert [run for run in runs if automation_reason(len(run), run)] == []


@pytest.mark.parametrize(
    ("look_ms", "pause_ms", "reason"),
    [
        (0, 2, "too_fast"),
        (500, 200, "too_fast"),
        (2_000, 300, "metronome"),
        (500, 500, "metronome"),
        (60_000, 2_000, "metronome"),
    ],
)
def test_a_script_that_sleeps_evenly_is_held(look_ms, pause_ms, reason):
    rng = random.Random(1)
    runs = [[look_ms, *(pause_ms + rng.uniform(0, 15) for _ in range(rng.randint(9, 45)))] for _ in range(200)]
    assert {automation_reason(len(run), run) for run in runs} == {reason}


def test_a_few_even_pours_say_nothing():
    assert automation_reason(8, [1_000] * 8) is None
    assert automation_reason(9, [1_000] * 9) == "metronome"
