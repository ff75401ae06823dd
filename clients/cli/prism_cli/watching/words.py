"""What a watcher is told of a game or a race from its figures alone, the same in both clients."""

from prism_cli.client.states import racer_of
from prism_cli.games import words as game_words
from prism_cli.games.mode import chain_of
from prism_cli.platform.words import count
from prism_cli.races import words as race_words
from prism_protocol.replies import Game, Gone, LiveGame, Moment, Race, Tv

NOBODY = "Nobody is playing now."
BOTS_MEANWHILE = "They race until there is a person to watch."
NEXT_GAME = "The next game appears here as soon as it begins."


def presence(game: Game) -> str:
    return f"{game_words.player_of(game)} is {'away' if is_away(game) else 'back'}."


def is_away(game: Game) -> bool:
    return game.away and game.status != "won" and not is_over(game)


def progress(game: LiveGame, now: int) -> str:
    if chain := chain_of(game):
        return chain.in_brief(now)
    return f"{count(game.moves, 'move')}, {game.sorted}/{game.colours} sorted"


def is_over(game: Game) -> bool:
    return chain.is_over if (chain := chain_of(game)) else game.status == "won"


def tally(game: Game) -> str:
    if not game.mistakes:
        return "No mistakes"
    return count(game.mistakes, "mistake") + (f", {game.recoveries} taken back" if game.recoveries else "")


def latest(game: Game) -> str | None:
    """What the last step did, if it was a mistake that left the board alive, or a recovery."""
    if not game.graph or game.fewest is None or (before := game.graph[-2]) == game.fewest:
        return None
    if before is not None and game.fewest > before:
        return f"That cost {count(game.fewest - before, 'move')}"
    return "Back on par" if game.fewest == game.par else "Taken back"


def distance(game: Game) -> str:
    if game.fewest is None:
        return "dead end"
    return "sorted" if game.status == "won" else f"{game.fewest - game.moves} to go"


def moment(race: Race, turn: Moment) -> str | None:
    news = {
        "mistake": f"slips: that cost {count(turn.cost or 0, 'move')}",
        "dead_end": "is at a dead end",
        "lead": "takes the lead",
        "win": "wins",
    }.get(turn.kind)
    racer = racer_of(race, turn.player)
    return f"{race_words.racer_name(racer, '')} {news}." if racer and news else None


def audience(watchers: int | None) -> str | None:
    return f"{watchers} watching" if watchers else None


def gone(news: Gone) -> str:
    reasons = {"deleted": "This game has been deleted.", "private": "This game has been made private."}
    return reasons.get(news.reason, "This game can no longer be watched.")


def tv(programme: Tv) -> str:
    if programme.following is not None:
        absence = ", whose games are now private" if programme.private else ", who is not playing now"
        return f"Following {programme.following.name}" + (absence if programme.game is None else "")
    modes = {"bots": "two house bots", "idle": "nothing is on"}
    return f"TV: {modes.get(programme.mode, programme.mode)}"
