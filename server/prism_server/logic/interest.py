"""What is live, and what is worth watching."""

from prism_protocol.replies import LiveGame
from prism_server.logic.game import Game

LIVE_FOR_MS = 120_000


def is_live(game: Game, now: int) -> bool:
    return not game.won and now - game.last_at < LIVE_FOR_MS


def interest(game: LiveGame) -> float:
    """Races and crowds first; then big boards that are being played well and are under way."""
    on_course = 0 if game.fewest is None else 6 / (1 + game.fewest - game.par)
    crowd = 2 * game.watchers.bit_length()
    return 10 * (game.race is not None) + crowd + game.colours + on_course + min(game.moves, 3)
