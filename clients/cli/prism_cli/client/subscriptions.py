"""What a connection has asked to keep hearing, so that the next one can ask for the same."""

from collections.abc import Iterator

from cachetools import FIFOCache

from prism_cli.client.followed_events import FollowedEvents
from prism_cli.client.group_links import GroupLinks
from prism_cli.client.states import is_racing, racer_of
from prism_protocol import event_requests, replies, requests
from prism_protocol.replies import Reply
from prism_protocol.requests import Request

RESUMED_GAMES = 20


class Subscriptions:
    """The requests that would bring a new channel to where the last one was."""

    def __init__(self) -> None:
        self._player = ""
        self._games: FIFOCache[str, Request] = FIFOCache(RESUMED_GAMES)
        self._feeds: dict[tuple[str, str], Request] = {}
        self._events = FollowedEvents()
        self._links = GroupLinks()
        self._search: requests.RaceFind | None = None
        self._seat: str | None = None
        self._running_rush: str | None = None

    def note(self, request: Request | None, reply: Reply) -> None:
        """Learn from a push, or from a request that was granted."""
        self._links.note(reply)
        match request, reply:
            case _, replies.Welcome(player=player):
                self._player = player.id
            case requests.Act(), replies.Game(kind="rush"):
                # Following the Rush brings its board. A dozen sorted ones would push out the games that matter.
                pass
            case (
                requests.Play() | requests.Resume() | requests.Act() | requests.LevelSorted() | requests.BeginDuel(),
                replies.Game(game=game),
            ):
                self._games[game] = requests.Resume(game)
            case requests.Watch(), replies.Game(game=game):
                self._feeds["game", game] = requests.Watch(game=game)
            case requests.Watch(), replies.Race(race=race):
                self._feeds["race", race.upper()] = requests.Watch(race=race)
            case requests.Watch() | requests.WatchTv() as watch, replies.Tv():
                self._feeds["tv", ""] = watch
            case requests.GetToday(follow=None) as today, _:
                self._feeds.setdefault(("today", ""), today)
            case requests.GetToday() as today, _:
                self._feeds["today", ""] = today
            case requests.GetAccount(follow=bool(follow)) as account, _:
                self._follow(("account", ""), account, follow)
            case requests.GetLevels(follow=bool(follow)) as levels, _:
                self._follow(("levels", ""), levels, follow)
            case requests.GetLeaderboard(follow=bool(follow)) as page, _:
                self._follow(("leaderboard", page.board), page, follow)
            case requests.GetLeague(follow=bool(follow)) as league, _:
                self._follow(("league", ""), league, follow)
            case requests.GetFriends(follow=bool(follow)) as friends, _:
                self._follow(("friends", ""), friends, follow)
            case requests.GetNotices(follow=bool(follow)) as notices, _:
                self._follow(("notices", ""), notices, follow)
            case requests.GetLive(follow=bool(follow)) as live, _:
                self._follow(("live", ""), live, follow)
            case event_requests.GetEvents(follow=bool(follow)), _:
                self._follow(("events", ""), event_requests.GetEvents(follow=True), follow)
            case _, replies.Rush() as rush:
                self._note_rush(request, rush)
            case _, replies.Event() as event:
                self._events.note(request, event)
            case requests.Unwatch() as unwatch, _:
                self._unwatch(unwatch)
            case requests.RaceFind() as search, _:
                self._search = search
            case (requests.RaceCancel(), _) | (_, replies.Unqueued()):
                self._search = None
            case _, replies.Race() as state:
                self._note_seat(state)

    def forget(self, refused: Request) -> None:
        if isinstance(refused, requests.Resume):
            self._games.pop(refused.game, None)
        if isinstance(refused, requests.Watch) and refused.event is not None:
            self._events.drop(refused.event)
        self._feeds = {key: request for key, request in self._feeds.items() if request != refused}
        if refused == self._search:
            self._search = None

    def to_restore(self, seat: str | None) -> Iterator[list[Request]]:
        """What to send after a `welcome` that names the race `seat`. Each list depends on the answers to the last."""
        if any(map(self._links.id_in, self._feeds.values())):
            # Its reply has the code of any group whose link was replaced meanwhile.
            yield [requests.GetAccount()]
            self._feeds = {key: self._links.with_latest_code(request) for key, request in self._feeds.items()}
        wanted = [*self._games.values(), *self._feeds.values()]
        if self._seat is not None and seat is None:
            # It ended while we were away, so the server will not push its result unless we watch it.
            wanted.append(requests.Watch(race=self._seat))
        if self._running_rush is not None:
            # It may have ended, and no longer be my latest.
            wanted.insert(0, requests.GetRush(self._running_rush))
        if self._search is not None and seat in (None, self._seat):
            wanted.append(self._search)
        # Looking first keeps a reconnection from undoing a leave on another device.
        yield self._events.watches()
        yield [*self._events.joins(), *wanted]

    def _note_seat(self, race: replies.Race) -> None:
        if race.race != self._seat and is_racing(race, self._player):
            self._seat, self._search = race.race, None
        elif race.race == self._seat and racer_of(race, self._player) is None:
            self._seat = None

    def _note_rush(self, request: Request | None, rush: replies.Rush) -> None:
        # Never `rush_start` again, which might begin another.
        following = requests.GetRush(follow=True)
        if isinstance(request, requests.RushStart):
            self._feeds["rush", ""] = following
        elif isinstance(request, requests.GetRush) and request.rush is None and request.follow is not None:
            self._follow(("rush", ""), following, request.follow)
        if rush.state == "running" and rush.player.id == self._player:
            self._running_rush = rush.rush
        elif rush.rush == self._running_rush:
            self._running_rush = None

    def _follow(self, key: tuple[str, str], request: Request, follow: bool) -> None:
        if follow:
            self._feeds[key] = request
        else:
            self._feeds.pop(key, None)

    def _unwatch(self, request: requests.Unwatch) -> None:
        named = {("game", request.game), ("race", request.race and request.race.upper())}
        everything = request == requests.Unwatch()
        if request.event is not None:
            self._events.drop(request.event)
        elif everything:
            self._events.drop_watched()
        for key in list(self._feeds):
            if key in named or key[0] == request.feed or (everything and key[0] not in ("today", "notices", "rush")):
                del self._feeds[key]
        if everything and ("today", "") in self._feeds:
            # The turn of the day is still pushed.
            self._feeds["today", ""] = requests.GetToday()
