"""The list of what is being played now. Each node posts a bulletin, and merges the others' into its own."""

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping

import msgspec
from msgspec.structs import replace

from prism_protocol import Refusal, replies, requests
from prism_server.games.feature import Games
from prism_server.games.feed import GameFeed
from prism_server.games.mode import Mode
from prism_server.games.views import colours_in
from prism_server.platform.errors import BusyError
from prism_server.platform.fanout import Fanout
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.pacing import in_turns
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.players import store as player_store
from prism_server.players.rules import is_deleted
from prism_server.races.feed import RaceFeed
from prism_server.races.feeds import RaceFeeds
from prism_server.watching import limits
from prism_server.watching.audiences import Audiences
from prism_server.watching.rules import IDLE_AFTER_MS, Candidate, interest, is_live, most_interesting
from prism_solver import sorted_tubes

_BULLETIN_LASTS_MS = 3_000
# Scoring all of a full node's games at once would hold up its pours.
_GAMES_PER_TURN = 500
_RACES_PER_TURN = 200


class _Bulletin(msgspec.Struct):
    games: list[replies.LiveGame]
    races: list[replies.LiveRace]
    # By game or race, wherever it is played.
    watchers: dict[str, int]
    # The ids of those of its games that are raced or timed.
    contests: list[str] = []


class LiveList:
    """Makes the list anew on each tick, and pushes it when it differs."""

    def __init__(self, node: Node, games: Games, race_feeds: RaceFeeds) -> None:
        self._node, self._game_feeds, self._race_feeds = node, games.feeds, race_feeds
        self._modes, self._audiences = games.modes, Audiences(node, games.feeds, race_feeds)
        self.followers: Subscriptions[None] = node.subscriptions.new_kind(watching=True)
        self._reachable = True
        self.listing = replies.Live([], [])
        self._push, self._fanout = Push(self.listing), Fanout()

    async def read(self, session: Session, request: requests.GetLive) -> replies.Live:
        if not self._reachable:
            raise BusyError(Refusal.LIVE_LIST_BUSY)
        listing = self.listing
        reply = await self._with_players_as_stored(listing)
        if request.follow:
            self.followers.add(session, None)
            if self.listing is not listing:
                self._push_to(session)
        elif request.follow is not None:
            self.followers.end(session)
        return reply

    async def update(self) -> None:
        bulletins = [await self._own_bulletin()]
        try:
            posted = msgspec.msgpack.encode(bulletins[0])
            others = await self._node.bus.bulletins.exchange("live", posted, _BULLETIN_LASTS_MS)
        except BusyError:
            self._reachable = False
        else:
            self._reachable = True
            bulletins += [msgspec.msgpack.decode(bulletin, type=_Bulletin) for bulletin in others]
        watchers: Counter[str] = Counter()
        for bulletin in bulletins:
            watchers.update(bulletin.watchers)
        listing = await self._with_players_as_stored(_merged(bulletins, watchers))
        if listing != self.listing:
            self.listing, self._push = listing, Push(listing)
            self._fanout.reach(self.followers.sessions(), self._push_to)
        await self._audiences.tell(watchers)

    def _push_to(self, session: Session) -> None:
        if self.followers.of(session):
            session.outbox.push(self._push)

    async def _with_players_as_stored(self, listing: replies.Live) -> replies.Live:
        """A bulletin may be seconds old, and its players since renamed, hidden or erased."""
        named = {game.player.id for game in listing.games} | {
            each.id for race in listing.races for each in race.players
        }
        profiles = await player_store.find_all(self._node.db, named)
        public = {player: profile.player for player, profile in profiles.items() if not profile.is_hidden}
        return replies.Live(
            [replace(game, player=public[game.player.id]) for game in listing.games if game.player.id in public],
            [
                replace(race, players=[public[each.id] for each in race.players])
                for race in listing.races
                if all(each.id in public for each in race.players)
            ],
        )

    async def _own_bulletin(self) -> _Bulletin:
        watchers = await self._audiences.count()
        best: list[Candidate[GameFeed]] = []
        async for feeds in in_turns(self._game_feeds.all(), _GAMES_PER_TURN):
            best = most_interesting([*best, *_candidates(feeds)])
        races: list[replies.LiveRace] = []
        async for race_feeds in in_turns(self._race_feeds.all(), _RACES_PER_TURN):
            races = _best_races([*races, *_live_races(race_feeds, watchers)])
        games = [_live_game(candidate.game, self._modes) for candidate in best]
        return _Bulletin(games, races, watchers, [each.game.game.info.id for each in best if _is_contest(each.game)])


def _live_races(feeds: Iterable[RaceFeed], watchers: Mapping[str, int]) -> Iterable[replies.LiveRace]:
    for feed in feeds:
        race = feed.race
        # A lobby's code is its invitation, so races are listed only once nobody more can join.
        if race.state in ("countdown", "running") and feed.seated and not feed.private and (race.daily or race.size):
            deal, audience = race.shown_deal, watchers.get(race.code, 0)
            people = [feed.players[seat.player] for seat in race.people if not is_deleted(seat.player)]
            yield replies.LiveRace(race.code, race.state, race.size, deal.day if deal else None, people, audience)


def _is_contest(feed: GameFeed) -> bool:
    return feed.game.info.race is not None or feed.header.time_limit is not None


def _candidates(feeds: Iterable[GameFeed]) -> Iterable[Candidate[GameFeed]]:
    for feed in feeds:
        game, info, deal, now = feed.game, feed.game.info, feed.game.info.deal, feed.now()
        if feed.owners and info.is_on_our_board and not (feed.header.private or info.event) and is_live(game, now):
            idle, watchers = not is_live(game, now, IDLE_AFTER_MS), len(feed.watchers)
            contest = _is_contest(feed)
            score = interest(contest, colours_in(deal.tubes), deal.par, game.moves, game.fewest, watchers, idle=idle)
            yield Candidate(-score, info.id, deal.day is not None, feed)


def _live_game(feed: GameFeed, modes: Mode) -> replies.LiveGame:
    game, info, now = feed.game, feed.header.info, feed.now()
    row = replies.LiveGame(
        game=info.id,
        player=feed.header.player,
        size=info.deal.size,
        day=info.deal.day,
        race=info.race,
        par=info.deal.par,
        moves=game.moves,
        fewest=game.fewest,
        sorted=sorted_tubes(game.board),
        colours=colours_in(info.deal.tubes),
        watchers=len(feed.watchers),
        idle=not game.is_over and not is_live(game, now, IDLE_AFTER_MS),
    )
    modes.label_summary(info.deal.tubes, row)
    if feed.header.time_limit is not None:
        feed.header.time_limit.add_to(row, game)
    return row


def _merged(bulletins: list[_Bulletin], watchers: Counter[str]) -> replies.Live:
    games = {game.game: game for bulletin in bulletins for game in bulletin.games}
    races = {race.race: race for bulletin in bulletins for race in bulletin.races}
    for key, row in (games | races).items():
        row.watchers = watchers[key]
    candidates, contests = [], {game for bulletin in bulletins for game in bulletin.contests}
    for game in games.values():
        contest = game.game in contests
        score = interest(contest, game.colours, game.par, game.moves, game.fewest, game.watchers, idle=game.idle)
        candidates.append(Candidate(-score, game.game, game.day is not None, game))
    return replies.Live([best.game for best in most_interesting(candidates)], _best_races(list(races.values())))


def _best_races(races: list[replies.LiveRace]) -> list[replies.LiveRace]:
    return heapq.nsmallest(limits.LIVE_ROWS, races, key=lambda race: (-race.watchers, -len(race.players), race.race))
