"""The list of what is being played now. Each node posts what it knows, and merges the others' notices into its own."""

import heapq
from collections import Counter

import msgspec

from prism_protocol import replies, requests
from prism_server import limits
from prism_server.context import Context
from prism_server.errors import BusyError
from prism_server.feeds.game import GameFeed
from prism_server.feeds.games import GameFeeds
from prism_server.feeds.races import RaceFeeds
from prism_server.logic.interest import interest, is_live
from prism_server.logic.race import Progress
from prism_server.logic.views import colours_in
from prism_server.net.outbox import Push
from prism_server.session import Session

_NOTICE_LASTS_MS = 3_000
# Scoring every game each second would stall a full node, so only the likeliest are scored.
_SHORTLIST = 10 * limits.LIVE_ROWS


class _Notice(msgspec.Struct):
    games: list[replies.LiveGame]
    races: list[replies.LiveRace]
    # By game or race, wherever it is played.
    watchers: dict[str, int]


class Live:
    def __init__(self, context: Context, game_feeds: GameFeeds, race_feeds: RaceFeeds) -> None:
        self._context, self._game_feeds, self._race_feeds = context, game_feeds, race_feeds
        self._followers: set[Session] = set()
        self._reachable = True
        self.listing = replies.Live([], [])

    async def read(self, session: Session, request: requests.GetLive) -> replies.Live:
        if not self._reachable:
            raise BusyError("live list")
        if request.follow:
            self._followers.add(session)
        elif request.follow is not None:
            self.forget(session)
        return self.listing

    def forget(self, session: Session) -> None:
        self._followers.discard(session)

    async def update(self) -> None:
        notices = [self._own_notice()]
        try:
            posted = msgspec.msgpack.encode(notices[0])
            others = await self._context.bus.notices.exchange("live", posted, _NOTICE_LASTS_MS)
        except BusyError:
            self._reachable = False
        else:
            self._reachable = True
            notices += [msgspec.msgpack.decode(notice, type=_Notice) for notice in others]
        listing = _merged(notices)
        if listing != self.listing:
            self.listing, push = listing, Push(listing)
            for session in self._followers:
                session.outbox.push(push)

    def _own_notice(self) -> _Notice:
        now, feeds = self._context.now(), self._game_feeds.all()
        watchers = {feed.header.info.id: len(feed.watchers) for feed in feeds if feed.watchers}
        played = [feed for feed in feeds if feed.owners and feed.header.info.deal.size and not feed.header.private]
        likeliest = [feed for feed in played if feed.watchers or feed.followers] + played[-_SHORTLIST:]
        games = {feed: _live_game(feed) for feed in likeliest if is_live(feed.game, now)}
        races = []
        for feed in self._race_feeds.all():
            race = feed.race
            if audience := len(feed.watchers - feed.seated):
                watchers[race.code] = audience
            # A lobby's code is its invitation, so races are listed only once nobody more can join.
            if (
                feed.seated
                and race.state in ("countdown", "running")
                and not feed.private
                and (race.daily or race.size)
            ):
                frame = feed.frame()
                racers = [racer.player for racer in frame.racers if racer.kind == "person"]
                races.append(replies.LiveRace(race.code, race.state, race.size, frame.day, racers, audience))
        return _Notice(_best_games(list(games.values())), _best_races(races), watchers)


def _live_game(feed: GameFeed) -> replies.LiveGame:
    info, progress = feed.header.info, Progress.of(feed.game)
    return replies.LiveGame(
        game=info.id,
        player=feed.header.player,
        size=info.deal.size,
        day=info.deal.day,
        race=info.race,
        par=info.deal.par,
        moves=progress.moves,
        fewest=progress.fewest,
        sorted=progress.sorted,
        colours=colours_in(info.deal.tubes),
        watchers=len(feed.watchers),
    )


def _merged(notices: list[_Notice]) -> replies.Live:
    watchers: Counter[str] = Counter()
    for notice in notices:
        watchers.update(notice.watchers)
    games = {game.game: game for notice in notices for game in notice.games}
    races = {race.race: race for notice in notices for race in notice.races}
    for key, row in (games | races).items():
        row.watchers = watchers[key]
    return replies.Live(_best_games(list(games.values())), _best_races(list(races.values())))


def _best_games(games: list[replies.LiveGame]) -> list[replies.LiveGame]:
    """Dailies are blind to many viewers, so they may not crowd out every other game."""

    def order(game: replies.LiveGame) -> tuple[float, str]:
        return -interest(game), game.game

    dailies = heapq.nsmallest(limits.LIVE_ROWS, (game for game in games if game.day), key=order)
    others = heapq.nsmallest(limits.LIVE_ROWS, (game for game in games if not game.day), key=order)
    return sorted(dailies + others, key=order)


def _best_races(races: list[replies.LiveRace]) -> list[replies.LiveRace]:
    return heapq.nsmallest(limits.LIVE_ROWS, races, key=lambda race: (-race.watchers, -len(race.players), race.race))
