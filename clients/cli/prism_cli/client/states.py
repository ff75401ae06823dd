"""The newest state of each game, race, event and Rush, whatever order their frames came in."""

from cachetools import FIFOCache

from prism_protocol.replies import (
    Audience,
    Event,
    Friends,
    Game,
    Levels,
    Notices,
    Queued,
    Race,
    Racer,
    Reply,
    Rush,
    Unqueued,
)

KEPT = 256


class States:
    """The most recently heard games and Rushes by id, and races and events by code."""

    def __init__(self) -> None:
        # Storing a state again makes it the newest, so the one unheard of for longest makes way.
        self.games: FIFOCache[str, Game] = FIFOCache(KEPT)
        self.races: FIFOCache[str, Race] = FIFOCache(KEPT)
        self.events: FIFOCache[str, Event] = FIFOCache(KEPT)
        self.rushes: FIFOCache[str, Rush] = FIFOCache(KEPT)
        self.friends: Friends | None = None
        self.levels: Levels | None = None
        self.notices: Notices | None = None
        self.watchers: FIFOCache[str, int] = FIFOCache(KEPT)
        self.search_end: Unqueued | None = None

    def take(self, reply: Reply) -> bool:
        """False if it is older than the state that is held. An equal number may be a blind view that has opened."""
        match reply:
            case Game():
                # After an outage a race's start moves on, which takes its ghost or bot back some pours.
                may_rewind = reply.recorded in ("ghost", "bot")
                if (game := self.games.get(reply.game)) and game.seq > reply.seq and not may_rewind:
                    return False
                self.games[reply.game] = reply
            case Race():
                if (race := self.races.get(reply.race.upper())) and race.version > reply.version:
                    return False
                # Taken out first, so that iterating gives the latest heard last.
                self.races.pop(reply.race.upper(), None)
                self.races[reply.race.upper()] = reply
            case Event():
                if (event := self.events.get(event_key(reply.event))) and event.version > reply.version:
                    return False
                self.events[event_key(reply.event)] = reply
            case Rush():
                if (rush := self.rushes.get(reply.rush)) and _progress(rush) > _progress(reply):
                    return False
                self.rushes[reply.rush] = reply
            case Audience():
                self.watchers[reply.of] = reply.watchers
            case Friends():
                self.friends = reply
            case Levels():
                self.levels = reply
            case Notices():
                self.notices = reply
            case Queued():
                self.search_end = None
            case Unqueued():
                self.search_end = reply
        return True

    def round_game(self, code: str) -> Game | None:
        if (event := self.events.get(event_key(code))) is None or event.state == "finished" or not is_entered(event):
            return None
        # A board can come ahead of the frame that says its round has begun.
        first_open = event.round + (event.state == "break")
        games = [game for game in self.games.values() if game.event == event.event and (game.round or 0) >= first_open]
        return max(games, key=lambda game: game.round or 0, default=None)


def _progress(rush: Rush) -> tuple[bool, int, int]:
    """A Rush has no version, but none of these goes back."""
    return rush.state == "finished", rush.board, rush.mistakes


def event_key(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper()


def is_entered(event: Event) -> bool:
    """Whether I have a row, and have not left."""
    return event.me is not None and not event.left


def entrant_id(event: Event) -> str:
    """My id in this event, which is not my account's. It is empty if I have no row."""
    return event.me.player.id if event.me else ""


def racer_of(race: Race, player: str) -> Racer | None:
    return next((racer for racer in race.racers if racer.player.id == player), None)


def is_racing(race: Race, player: str) -> bool:
    """Whether the player has a seat, and has yet to finish or resign."""
    racer = racer_of(race, player)
    return racer is not None and race.state != "finished" and racer.place is None and not racer.resigned
