"""The six house bots. After a change to a style, check the ladder with `make bench ARGS=bots`."""

from collections.abc import Collection
from typing import NamedTuple

from prism_protocol import Player, replies
from prism_solver.mistakes import Why


class Style(NamedTuple):
    """A way of playing. Its times are those of an ordinary day."""

    # Before the first pour, for each pour of par.
    look_ms: int
    pour_ms: int
    # The spread of the logarithm of one pause, and of a whole game's pace: everybody has good days and bad.
    unevenness: float
    form: float
    # Of taking a routine pour that costs something, where there is one.
    trap_chance: float
    # The most pours that follow a mistake before it is noticed, and the pause in which it is.
    blind_pours: int
    notice_ms: int
    # Of living with a mistake that costs one move.
    keep_chance: float = 0
    # Mistakes that tempt even where routine play is right, and the chance of one on each turn.
    habits: tuple[Why, ...] = ()
    habit_chance: float = 0
    # A stop to think after every so many pours.
    burst: int = 0
    think_ms: int = 0


class Bot(NamedTuple):
    """A rung of the ladder. Its rating never changes."""

    strength: int
    name: str
    rating: int
    style: Style

    @property
    def described(self) -> replies.HouseBot:
        return replies.HouseBot(self.strength, self.name, self.rating)

    def as_player(self, player_id: str) -> Player:
        return Player(player_id, self.name, bot=True, strength=self.strength)


# Slow, and goes a long way wrong before turning back.
_DAWDLING = Style(100, 4300, 0.4, 0.36, 0.7, 4, 5000, keep_chance=0.6, habits=("second_floor",), habit_chance=0.08)
# Quick hands and no plan: it takes back nearly as much as it keeps.
_HASTY = Style(
    60,
    1200,
    0.4,
    0.36,
    0.9,
    2,
    3400,
    keep_chance=0.1,
    habits=("split", "left_floor", "second_floor"),
    habit_chance=0.55,
)
_STEADY = Style(100, 1640, 0.04, 0.36, 0.35, 1, 1640, keep_chance=0.6)
_IN_BURSTS = Style(150, 480, 0.2, 0.36, 0.3, 2, 2000, keep_chance=0.3, burst=4, think_ms=2900)
_PLANNING = Style(440, 360, 0.15, 0.32, 0.12, 1, 1500)
_FAST = Style(70, 520, 0.25, 0.2, 0.1, 0, 600)

# By strength. `players/names.py` keeps these names from players.
BOTS = {
    bot.strength: bot
    for bot in (
        Bot(1, "Dodo", 900, _DAWDLING),
        Bot(2, "Zuzu", 1200, _HASTY),
        Bot(3, "Tiko", 1500, _STEADY),
        Bot(4, "Lumo", 1800, _IN_BURSTS),
        Bot(5, "Orbi", 2100, _PLANNING),
        Bot(6, "Vega", 2400, _FAST),
    )
}


def nearest_bot(rating: int, taken: Collection[int | None] = ()) -> Bot:
    """Of two that are as near, the weaker. One whose strength is `taken` comes only if all are."""
    return min(BOTS.values(), key=lambda bot: (bot.strength in taken, abs(bot.rating - rating)))


def next_strength(beaten: Collection[int]) -> int:
    """The rung above the highest that was reached. From the top, any that was skipped."""
    above = max(beaten, default=0) + 1
    return above if above in BOTS else max(BOTS.keys() - set(beaten), default=max(BOTS))
