"""Figures and names in words, the same in both clients."""

from datetime import UTC, datetime

from prism_protocol import Player
from prism_protocol.replies import (
    Ban,
)

DASH = "-"
OFFLINE = "You are offline. Try again when the connection is back."


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def figure(number: int | None) -> str:
    return DASH if number is None else str(number)


def clock(ms: int | None) -> str:
    if ms is None:
        return DASH
    minutes, seconds = divmod(max(ms, 0) // 1000, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def label(player: Player, *notes: str | None) -> str:
    """What follows a name. A declared bot always says so."""
    parts = dict.fromkeys(filter(None, [*notes, "bot" if player.bot else None]))
    return f" ({', '.join(parts)})" if parts else ""


def named(player: Player, *notes: str | None) -> str:
    return player.name + label(player, *notes)


def score(wins: int, losses: int, rival: str) -> str:
    if wins == losses:
        return f"You are level at {wins}–{losses}"
    return f"You lead {wins}–{losses}" if wins > losses else f"{rival} leads {losses}–{wins}"


def moment(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms / 1000, UTC):%Y-%m-%d %H:%M} UTC"


def banned(name: str, ban: Ban, options: str) -> str:
    """`options` are what a command needs to be run as this player."""
    when = "" if ban.at is None else f" on {moment(ban.at)}"
    why = f"The reason given: “{ban.note}”." if ban.note else "No reason was given."
    return (
        f"{name} was banned from this server{when}. {why} "
        f"`prism account export{options}` still gives you your data, and `prism account delete{options}` erases it."
    )
