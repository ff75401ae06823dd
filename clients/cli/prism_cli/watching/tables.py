"""What is live as rows, for either client to draw."""

from prism_cli.games import words as game_words
from prism_cli.platform import words
from prism_cli.platform.tables import Table
from prism_cli.watching import words as watch_words
from prism_protocol.replies import Live


def live(now: Live, clock_ms: int) -> Table:
    """The races, then the games."""
    races = [
        [
            " v ".join(map(words.named, race.players)),
            game_words.board_name(race.size, race.day),
            f"race, {race.state}",
            str(race.watchers),
        ]
        for race in now.races
    ]
    games = [
        [
            words.named(game.player),
            game_words.board_of(game),
            watch_words.progress(game, clock_ms) + ", idle" * game.idle,
            str(game.watchers),
        ]
        for game in now.games
    ]
    return Table(["Playing", "Board", "Progress", "Watchers"], races + games)


def live_targets(now: Live) -> list[str]:
    return [race.race for race in now.races] + [game.game for game in now.games]
