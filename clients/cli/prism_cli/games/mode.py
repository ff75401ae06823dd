"""What a mode that has boards of its own says of them, in both clients. Its `mode.py` adds it to `MODES`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeVar

from prism_cli.client import Client
from prism_cli.games.destinations import ModeGame
from prism_cli.platform.destinations import Destination
from prism_protocol.fields import GameKind
from prism_protocol.replies import (
    Friend,
    Game,
    Leaderboard,
    LiveGame,
    PastGame,
    Playing,
    Profile,
    Result,
    Review,
    Stats,
)
from prism_solver import Pour

T = TypeVar("T")
AnyGame = Game | LiveGame | Review | PastGame | Result | Playing


class Chain(Protocol):
    """Several boards under one clock, as one of them tells of it."""

    @property
    def is_over(self) -> bool: ...

    @property
    def has_moved_on(self) -> bool:
        """Whether its player is on a later board."""

    @property
    def standing(self) -> object:
        """It differs whenever there is news for a watcher."""

    def in_brief(self, now: int) -> str: ...

    def progress(self, now: int) -> str: ...

    async def latest_game(self, client: Client) -> str: ...


class Offer(NamedTuple):
    """Something to play after a daily."""

    words: str
    command: str
    destination: Destination


class MenuChoice(NamedTuple):
    """A line of the Play menu. The lowest `place` comes first."""

    place: int
    label: str
    destination: Destination


class TypedChoice(NamedTuple):
    """A word that the plain first screen takes, and how it says so."""

    word: str
    prompt: str
    destination: Destination


class Mode:
    """It overrides what it has a say in. Every mode is asked about every game, since practice may be on its board."""

    # What to say at the first undo in a game of its kind.
    first_undo: str | None = None
    # The game to go on to after any win.
    onward: ModeGame | None = None
    # Why a daily's time may count as more than it was.
    counted_time_note: str | None = None
    # The heading of a column in the list of friends, and a friend's figure there.
    friends_column: tuple[str, Callable[[Friend], int | None]] | None = None
    # If so, a win of its kind that another device has overtaken goes by `hand_in`, and its stars are known at once.
    hands_in_wins = False

    def board_name(self, game: AnyGame) -> str | None:
        """None if the board is not its own."""
        return None

    def hides_time(self, game: AnyGame) -> bool:
        return False

    def chain_of(self, game: Game | LiveGame) -> Chain | None:
        return None

    def whole_of(self, game: Game | Result) -> Destination | None:
        """Where to go instead, for a game that is not played or shown by itself."""
        return None

    def replay_of(self, review: Review) -> Destination | None:
        """Where its board is played again, if not as practice."""
        return None

    def review_note(self, review: Review) -> str | None:
        return None

    async def hand_in(self, client: Client, game: Game, steps: list[Pour | None], after: int) -> None:
        """Send a try that won, whole: its pours, with None for an undo, from the start or from action `after`."""

    def onward_board(self, client: Client) -> str | None:
        """The name of the board that `onward` opens, if there is known to be one."""
        return None

    def offer_after(self, ranking: Leaderboard, today: str) -> Offer | None:
        return None

    def bests(self, of: Stats | Profile) -> str | None:
        return None

    def friend_fact(self, friend: Friend) -> str | None:
        return None

    async def now_playing(self, client: Client, game: Playing) -> Callable[[int], str] | None:
        """Words for any moment, in place of a profile's usual ones."""
        return None

    async def follow(self, client: Client) -> None:
        """Ask for what the full screen must always know."""

    def home_figures(self, client: Client) -> str | None:
        return None

    async def menu_choices(self, client: Client) -> list[MenuChoice]:
        return []

    async def typed_choice(self, client: Client) -> TypedChoice | None:
        return None


# By the kind of its games, lowest first.
MODES: dict[GameKind, Mode] = {}


def ask_each(question: Callable[[Mode], T | None]) -> Iterable[T]:
    return filter(None, map(question, MODES.values()))


def ask_modes(question: Callable[[Mode], T | None]) -> T | None:
    """The first answer that any mode has."""
    return next(iter(ask_each(question)), None)


def chain_of(game: Game | LiveGame) -> Chain | None:
    return ask_modes(lambda mode: mode.chain_of(game))


def whole_of(game: Game | Result) -> Destination | None:
    return ask_modes(lambda mode: mode.whole_of(game))
