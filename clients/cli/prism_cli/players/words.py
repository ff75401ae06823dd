"""Devices, recovery keys and held results in words, the same in both clients."""

from prism_cli.platform.words import count, moment
from prism_protocol.replies import (
    Device,
    DeviceCode,
    HeldResult,
    Today,
)

# By kind, for a mode with results of its own: what one is called, and what a hold on it costs.
HELD_KINDS: dict[str, tuple[str, str]] = {}
KEY_USE = "Write it down: it is not shown again, and whoever has it can play as you. `prism account recover` takes it."
REPLACING_KEY = "The recovery key that you have stops working."
REPORTED = "Reported. The player is not told who did it."
ASKED = "You have asked for a look."
HELD_MEANS = "A held result ranks after the others and changes no rating."
_REASONS = {
    "too_fast": "it was faster than we think a hand can pour",
    "metronome": "its pours came as evenly as a metronome's beat",
    "moderator": "a moderator has held it",
}
_LOOKS = {
    "not_asked": "You can ask for a look.",
    "asked": ASKED,
    "upheld": "A moderator has looked, and it stays held.",
}
_LOOKS_AT_REMOVED = _LOOKS | {"upheld": "You asked for a look, and this is the answer."}
# The server knows it no more exactly.
_LATELY_MS = 3_600_000


def device(each: Device, now: int) -> str:
    seen = "seen within the hour" if now - each.seen_at < _LATELY_MS else f"last seen {moment(each.seen_at)}"
    return f"{each.name or 'Other device'}, {'this device' if each.current else seen}"


def held_news(today: Today) -> str | None:
    state = "was removed" if today.removed else "is held" if today.held else None
    return state and f"A result of yours {state}. `prism account` says why."


def held_subject(result: HeldResult) -> str:
    return f"a {HELD_KINDS[result.kind][0]}" if result.kind in HELD_KINDS else result.day or "a race"


def held(result: HeldResult) -> str:
    if result.kind in HELD_KINDS:
        noun, cost = HELD_KINDS[result.kind]
        what, effect = f"A {noun} of yours", f" {cost}"
    elif result.day:
        what, effect = f"Your daily of {result.day}", " Your streak still counts it."
    else:
        what, effect = "A race of yours", ""
    if result.removed:
        why = f' The reason given: "{result.note}".' * bool(result.note)
        look = _LOOKS_AT_REMOVED.get(result.look, "")
        return f"{what} was removed from the leaderboards by a moderator.{why}{effect} {look}"
    reason = _REASONS.get(result.reason, result.reason)
    return f"{what} is held: {reason}.{effect} {_LOOKS.get(result.look, '')}".rstrip()


def device_code_use(code: DeviceCode, now: int, server_url: str) -> str:
    minutes = count(max(1, round((code.expires_at - now) / 60_000)), "minute")
    return f"Enter it at {server_url}/signin or with `prism account link`. It works once, for {minutes}."


def deleting(name: str) -> str:
    return f"This erases {name} and all their games for good. Type `delete` to go on."


def deleted(name: str) -> str:
    return f"Deleted {name}."
