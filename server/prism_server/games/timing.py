"""Whether a hand could have made a run, going by its timing alone. docs/hosts/moderation.md gives the reasons."""

from collections.abc import Sequence
from statistics import median
from typing import Literal

Inhuman = Literal["too_fast", "metronome"]

# The fastest people make about three pours a second, and need a moment to read a board first.
_HUMAN_MS_PER_POUR = 250
_HUMAN_MS_TO_LOOK = 1_000

_LEAST_BEATS = 8
_SHARE_ON_THE_BEAT = 0.9
_OFF_BEAT_MS = 20
_OFF_BEAT_SHARE = 0.03
_SLOWEST_ROUND_TRIP_MS = 800


def automation_reason(pours: int, pauses_ms: Sequence[float]) -> Inhuman | None:
    """`pauses_ms` has the wait before each action of the run, as they reached the server."""
    if sum(pauses_ms) < _HUMAN_MS_TO_LOOK + pours * _HUMAN_MS_PER_POUR:
        return "too_fast"
    return "metronome" if _is_metronome(pauses_ms) else None


def _is_metronome(pauses_ms: Sequence[float]) -> bool:
    if len(steps := pauses_ms[1:]) < _LEAST_BEATS:
        return False
    beat = median(steps)
    on_the_beat = [step for step in steps if abs(step - beat) <= max(_OFF_BEAT_MS, _OFF_BEAT_SHARE * beat)]
    # Pours made offline arrive after a silence, all at once or one for each round trip.
    is_backlog = beat < _SLOWEST_ROUND_TRIP_MS and max(pauses_ms) >= sum(on_the_beat)
    return len(on_the_beat) >= _SHARE_ON_THE_BEAT * len(steps) and not is_backlog
