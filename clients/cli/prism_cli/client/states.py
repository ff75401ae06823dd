"""The newest state of each game and race, whatever order their frames came in."""

from cachetools import FIFOCache

from prism_protocol.replies import Game, Queued, Race, Racer, Reply, Tv, Unqueued

KEPT = 256


class States:
    """The most recently heard games by id, and races by code."""

    def __init__(self) -> None:
        # Storing a state again makes it the newest, so the one unheard of for longest makes way.
        self.games: FIFOCache[str, Game] = FIFOCache(KEPT)
        self.races: FIFOCache[str, Race] = FIFOCache(KEPT)
        self.search_was_cancelled = False

    def take(self, reply: Reply) -> bool:
        """False if it is older than the state that is held. An equal number may be a blind view that has opened."""
        match reply:
            case Game():
                if (game := self.games.get(reply.game)) and game.seq > reply.seq:
                    return False
                self.games[reply.game] = reply
            case Race():
                if (race := self.races.get(reply.race.upper())) and race.version > reply.version:
                    return False
                # Taken out first, so that iterating gives the latest heard last.
                self.races.pop(reply.race.upper(), None)
                self.races[reply.race.upper()] = reply
            case Tv(mode="replay", game=str(replayed)):
                # A replay that is shown again counts from 0 again.
                self.games.pop(replayed, None)
            case Queued():
                self.search_was_cancelled = False
            case Unqueued():
                self.search_was_cancelled = reply.race is None and not reply.searching
        return True


def racer_of(race: Race, player: str) -> Racer | None:
    return next((racer for racer in race.racers if racer.player.id == player), None)


def is_racing(race: Race, player: str) -> bool:
    """Whether the player has a seat, and has yet to finish or resign."""
    racer = racer_of(race, player)
    return racer is not None and race.state != "finished" and racer.place is None and not racer.resigned
