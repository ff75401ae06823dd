"""What a watcher is told of a game or a race from its figures alone, the same in both clients."""

from prism_cli.words import count, named
from prism_protocol.replies import Game, Race, Racer


def tally(game: Game) -> str:
    if not game.mistakes:
        # An older server sends no graph, and counts nothing.
        return "No mistakes" if game.graph or not game.pours else ""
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


def pours_to_go(race: Race, racer: Racer) -> int | None:
    """None if they must first go back."""
    if racer.fewest is None or (race.goal == "par" and racer.fewest != race.par):
        return None
    return racer.fewest - racer.moves


def _position(race: Race, racer: Racer) -> tuple[bool, bool, bool, int]:
    pours = None if racer.place or racer.resigned else pours_to_go(race, racer)
    return racer.resigned, racer.place is None, pours is None, racer.place or pours or 0


def running_order(race: Race) -> list[Racer]:
    return sorted(race.racers, key=lambda racer: _position(race, racer))


def lead(race: Race) -> str | None:
    """Who is ahead of all the others, while nobody has won."""
    if race.state != "running" or len(order := running_order(race)) < 2:
        return None
    is_ahead = order[0].place is None and _position(race, order[0]) < _position(race, order[1])
    return f"{named(order[0].player)} leads." if is_ahead else None
