"""Devices, recovery keys and held results in words, the same in both clients."""

from datetime import UTC, datetime

from prism_protocol.replies import Ban, Device, HeldResult

KEY_USE = "Write it down: it is not shown again, and whoever has it can play as you. `prism account recover` takes it."
REPLACING_KEY = "The recovery key that you have stops working."
HELD_NEWS = "A result of yours is held. `prism account` says why."
HELD_MEANS = "A held result ranks after the others and changes no rating. Your streak still counts it."
_REASONS = {
    "too_fast": "it was faster than we think a hand can pour",
    "metronome": "its pours came as evenly as a metronome's beat",
    "moderator": "a moderator has held it",
}
_LOOKS = {
    "not_asked": "You can ask for a look.",
    "asked": "You have asked for a look.",
    "upheld": "A moderator has looked, and it stays held.",
}
# The server knows it no more exactly.
_LATELY_MS = 3_600_000


def moment(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms / 1000, UTC):%Y-%m-%d %H:%M} UTC"


def device(each: Device, now: int) -> str:
    seen = "seen within the hour" if now - each.seen_at < _LATELY_MS else f"last seen {moment(each.seen_at)}"
    return f"{each.name or 'Other device'}, {'this device' if each.current else seen}"


def banned(name: str, ban: Ban, options: str) -> str:
    """`options` are what a command needs to be run as this player."""
    when = "" if ban.at is None else f" on {moment(ban.at)}"
    why = f"The reason given: “{ban.note}”." if ban.note else "No reason was given."
    return (
        f"{name} was banned from this server{when}. {why} "
        f"`prism account export{options}` still gives you your data, and `prism account delete{options}` erases it."
    )


def held(result: HeldResult) -> str:
    what = f"Your daily of {result.day}" if result.day else "A race of yours"
    return f"{what} is held: {_REASONS.get(result.reason, result.reason)}. {_LOOKS.get(result.look, '')}".rstrip()
