"""The newest state of each game and race, whatever order their frames came in."""

from typing import TypeVar

from prism_protocol.replies import Game, Race, Racer, Reply, Tv

KEPT = 256

T = TypeVar("T")


class States:
    def __init__(self) -> None:
        self.games: dict[str, Game] = {}
        self.races: dict[str, Race] = {}

    def take(self, reply: Reply) -> bool:
        """False if it is older than the state that is held. An equal number may be a blind view that has opened."""
        match reply:
            case Game():
                if (game := self.games.get(reply.game)) and game.seq > reply.seq:
                    return False
                keep_recent(self.games, reply.game, reply, KEPT)
            case Race():
                if (race := self.races.get(reply.race.upper())) and race.version > reply.version:
                    return False
                keep_recent(self.races, reply.race.upper(), reply, KEPT)
            case Tv(mode="replay", game=str(replayed)):
                # A replay that is shown again counts from 0 again.
                self.games.pop(replayed, None)
        return True


def keep_recent(recent: dict[str, T], key: str, value: T, limit: int) -> None:
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > limit:
        del recent[next(iter(recent))]


def racer_of(race: Race, player: str) -> Racer | None:
    return next((racer for racer in race.racers if racer.player.id == player), None)


def is_racing(race: Race, player: str) -> bool:
    """Whether the player has a seat, and has yet to finish or resign."""
    racer = racer_of(race, player)
    return racer is not None and race.state != "finished" and racer.place is None and not racer.resigned
