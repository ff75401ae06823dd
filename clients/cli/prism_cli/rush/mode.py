"""Rush as a mode."""

from collections.abc import Callable
from typing import NamedTuple

from prism_cli.client import Client
from prism_cli.games.mode import MODES, AnyGame, MenuChoice, Mode, Offer, TypedChoice
from prism_cli.leaderboards.kinds import KINDS, Kind, WayOn
from prism_cli.platform.words import clock
from prism_cli.players.words import HELD_KINDS
from prism_cli.rush import destinations as to
from prism_cli.rush import opening
from prism_cli.rush import words as rush_words
from prism_protocol.replies import (
    Game,
    Leaderboard,
    LiveGame,
    PastGame,
    Playing,
    Profile,
    Result,
    Review,
    RushFigures,
    Stats,
)


class _Chain(NamedTuple):
    figures: RushFigures

    @property
    def is_over(self) -> bool:
        return self.figures.finished

    @property
    def has_moved_on(self) -> bool:
        return self.figures.next is not None

    @property
    def standing(self) -> object:
        return self.figures.board, self.figures.score, self.figures.mistakes, self.figures.finished

    def in_brief(self, now: int) -> str:
        return rush_words.in_brief(self.figures, now)

    def progress(self, now: int) -> str:
        return rush_words.progress(self.figures, now)

    async def latest_game(self, client: Client) -> str:
        return (await client.rush(self.figures.rush)).game


class RushMode(Mode):
    """Its boards are played and shown as one, under its own clock."""

    counted_time_note = "* Sorted faster, but counted as this: a quicker time needs a better Rush."
    friends_column = "Rush", lambda friend: friend.best_rush

    def board_name(self, game: AnyGame) -> str | None:
        match game:
            case Game(rush=RushFigures(board=number)) | LiveGame(rush=RushFigures(board=number)):
                return f"Rush, board {number}"
            case Review(rush=str()):
                return "a board of a Rush"
            case PastGame(kind="rush") | Result(kind="rush"):
                return "Rush"
        return None

    def hides_time(self, game: AnyGame) -> bool:
        return isinstance(game, Game) and game.rush is not None

    def chain_of(self, game: Game | LiveGame) -> _Chain | None:
        return _Chain(game.rush) if game.rush else None

    def whole_of(self, game: Game | Result) -> to.Rush | None:
        if isinstance(game, Game):
            return to.Rush(game.rush.rush) if game.rush else None
        return to.Rush(game.game) if game.kind == "rush" else None

    def review_note(self, review: Review) -> str | None:
        return f"The whole Rush: prism rush {review.rush}" if review.rush else None

    def offer_after(self, ranking: Leaderboard, today: str) -> Offer | None:
        """If my time ranks as more than it was, and a Rush can still lower it."""
        if not (ranking.me and ranking.rush_to_beat) or ranking.day != today:
            return None
        words = f"Quick! It counts as {clock(ranking.me.counted_ms)} until you beat {ranking.rush_to_beat} in a Rush."
        return Offer(words, "rush", to.Rush())

    def bests(self, of: Stats | Profile) -> str | None:
        return f"Best Rush {of.best_rush}" if isinstance(of, Profile) and of.best_rush else None

    async def now_playing(self, client: Client, game: Playing) -> Callable[[int], str] | None:
        if game.kind != "rush":
            return None
        rush = await client.rush(game.game)
        return lambda now: f"Rush, board {rush.board}, {rush_words.in_brief(rush, now)}"

    async def menu_choices(self, client: Client) -> list[MenuChoice]:
        is_running = client.connected and await opening.running(client)
        label = "Go on with my Rush" if is_running else "Rush: three minutes, board after board"
        return [MenuChoice(2, label, to.Rush())]

    async def typed_choice(self, client: Client) -> TypedChoice:
        return TypedChoice("rush", "rush for a Rush", to.Rush())


MODES["rush"] = RushMode()
HELD_KINDS["rush"] = "Rush", "It does not lower the time that your dailies count as."

_WAY_ON, _RESULT = WayOn("play a Rush", "/rush", "rush"), ("See their Rush", to.Rush)
KINDS["rush"] = Kind("Rush", "Rush {day}", is_dated=True, has_games=True, way_on=_WAY_ON, result=_RESULT)
KINDS["rush_best"] = Kind("Best Rush", "Rush of all time", has_games=True, way_on=_WAY_ON, result=_RESULT)
