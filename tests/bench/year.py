"""A year of play that ended yesterday, written through the server's own stores, on either engine.

Everybody sorts every daily, and has five friends. A sitting is ten games more: two of practice, a race with a friend,
a level, and a Rush of six boards. The keen have some sittings each day, and the others one now and then.
What is old is packed, as nodes would have left it, so that none of them does that while it is being measured.
"""

import random
import time
from collections import defaultdict
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from prism_server.app import App
from prism_server.daily import entries, share, standings
from prism_server.daily import rules as daily_rules
from prism_server.daily import store as daily_store
from prism_server.daily.streak import DAYS_ALIVE, FinishedDay
from prism_server.friends import score_store
from prism_server.games import packed_log
from prism_server.games import store as game_store
from prism_server.games.mode import Start, Win
from prism_server.games.rules import Action, Deal, Finish, Game, GameInfo, stars_of
from prism_server.leaderboards import store as leaderboard_store
from prism_server.levels import level_list
from prism_server.levels import store as level_store
from prism_server.platform import days as calendar
from prism_server.platform import ids, limits
from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import with_values
from prism_server.platform.node import offline_node
from prism_server.races import store as race_store
from prism_server.races.ghosts import choose_ghost_pools
from prism_server.races.rules import Progress, Race, Seat
from prism_server.rush import standings as rush_standings
from prism_server.rush import store as rush_store
from prism_server.rush.counted_time import least_ms
from prism_server.rush.rules import MISTAKE_MS, RUSH_MS, Run, colours_of
from prism_server.schema import STEPS
from prism_solver import SIZES, format_board, legal_pours, parse_board, pour, shuffle_deal, solve

GAMES_IN_A_SITTING = 10
_RUSH_BOARDS, _FRIENDS = 6, 5
_BOARDS_OF_A_SIZE, _WAYS_TO_SORT = 8, 4


class Year(NamedTuple):
    """A player's name is also their id and their token."""

    keen: list[str]
    others: list[str]
    games: int
    actions: int


class _Script(NamedTuple):
    """A won game, timed from 0. It fits its board in any colouring."""

    log: list[Action]
    finish: Finish


async def fill(location, *, players=0, keen=0, days=365, keen_sittings=2, sitting_every=14, prefix=""):
    """Makes the database if need be. With `sitting_every` 0 the others play only dailies.

    To add players with another history to the same database, call it again with another `prefix`.
    """
    keen_ones = [f"{prefix}keen".ljust(8, "0") + f"{number:04}" for number in range(keen)]
    others = [f"{prefix}p".ljust(6, "0") + f"{number:06}" for number in range(players)]
    people, now, rng = keen_ones + others, time.time_ns() // 10**6, random.Random(prefix)
    db, games, actions = await Database.open(str(location), STEPS), 0, 0
    try:
        await db.write(partial(_insert_people, people, now - days * calendar.DAY_MS, now))
        for number in range(days):
            day = _Day(calendar.shift(calendar.day_of(now), number - days), number, people, rng)
            day.sittings = [keen_ones] * keen_sittings
            day.sittings.append(others[number % sitting_every :: sitting_every] if sitting_every else [])
            day.is_old = days - number > limits.PACKED_AFTER_DAYS + 1
            await db.write(day.write)
            games, actions = games + len(day.starts), actions + len(day.actions)
        await App(offline_node(str(location), db)).node.compaction.run(rest=0)
    finally:
        await db.close()
    return Year(keen_ones, others, games, actions)


async def _insert_people(people, since, now, tx):
    sql = "INSERT INTO players (id, name, name_key, look_key, ranking_key, has_results, created_at, seen_at)"
    rows = [(*[person] * 4, ids.fingerprint(person), 1, since, now) for person in people]
    await with_values(tx, sql + " VALUES {rows}", rows)
    tokens = [(ids.digest(person), person, since, now) for person in people]
    await with_values(tx, "INSERT INTO tokens (hash, player, created_at, seen_at) VALUES {rows}", tokens)
    ties = [(one, other, 1, since) for number, one in enumerate(people) for other in _friends_of(people, number)]
    await with_values(tx, "INSERT INTO friendships VALUES {rows}", ties)


async def _insert_packed(tx, actions):
    """Several times as quick as writing the rows and then packing them."""
    logs = defaultdict(list)
    for game, action in actions:
        logs[game].append(action)
    rows = [(game, log[-1].seq, log[-1].at, packed_log.pack(log)) for game, log in logs.items()]
    await with_values(tx, "INSERT INTO packed_logs VALUES {rows}", rows)


def _friends_of(people, number):
    first = number - number % (_FRIENDS + 1)
    return [other for other in people[first : first + _FRIENDS + 1] if other != people[number]]


@cache
def _board(colours, number):
    rng = random.Random(f"{colours} {number}")
    while (line := solve(board := shuffle_deal(colours, rng))) is None:
        pass
    return format_board(board), len(line)


@cache
def _script(tubes, way):
    """Way 0 is perfect. The others try pours at random, and most of those that cost something are undone."""
    rng, board, steps = random.Random(f"{tubes} {way}"), parse_board(tubes), []
    line = solve(board)
    par = len(line)
    while line:
        if way and len(line) > 3 and rng.random() < 0.15:
            after = pour(board, *(move := rng.choice(legal_pours(board))))
            rest = solve(after)
            steps.append(("pour", *move, None if rest is None else len(rest)))
            if rest is None or (len(rest) >= len(line) and rng.random() < 0.7):
                steps.append(("undo", None, None, len(line)))
            else:
                board, line = after, rest
        else:
            board = pour(board, *line[0])
            steps.append(("pour", *line[0], len(line) - 1))
            line = line[1:]
    log, at = [], 0
    for seq, step in enumerate(steps, 1):
        log.append(Action(seq, *step, at := at + rng.randrange(400, 2_600)))
    game = Game(GameInfo("", "", "practice", Deal(tubes, par, None), None, 0), log[:-1])
    return _Script(log, game.finish_by(log[-1]))


class _Day:
    """One day's play. `sittings` has who takes part in each."""

    def __init__(self, day, number, people, rng):
        self.day, self.number, self.people, self.rng = day, number, people, rng
        self.sittings, self.starts, self.actions, self.wins = [], [], [], []
        self.is_old = False
        self.clocks = defaultdict(lambda: calendar.start_of(day) + rng.randrange(calendar.DAY_MS // 2))

    async def write(self, tx):
        await self._dailies(tx)
        stored = len(self.starts)
        for number, sitters in enumerate(self.sittings):
            for player in sitters * 2:
                self._play(player, "practice", *self._deal(self.rng.choice(list(SIZES))))
            levels = self._levels(sitters, self.number * (len(self.sittings) - 1) + number)
            races = [race for player in sitters if (race := self._race(player))]
            rushes = [self._rush(player) for player in sitters]
            await self._store_games(tx, stored)
            stored = len(self.starts)
            await level_store.record_wins(tx, levels)
            await self._store_races(tx, races)
            await self._store_rushes(tx, rushes)
        # No node is listening.
        tx.touched.clear()

    def _deal(self, size=None, colours=None):
        """One of a few solved boards, recoloured so that it is a new deal. Gives the solved one too."""
        solved, par = _board(colours or SIZES[size], self.rng.randrange(_BOARDS_OF_A_SIZE))
        letters = sorted(set(solved) - set("/-"))
        recolour = dict(zip(map(ord, letters), self.rng.sample(letters, len(letters)), strict=True))
        return Deal(solved.translate(recolour), par, size), solved

    def _play(self, player, kind, deal, solved, race=None):
        log, finish = _script(solved, self.rng.randrange(_WAYS_TO_SORT))
        at = self.clocks[player]
        info = GameInfo(ids.timed_id(at), player, kind, deal, race, at)
        self.starts.append(Start(info, first_look=True))
        self.actions += [(info.id, Action(*action[:-1], at + action.at)) for action in log]
        self.wins.append(win := Win(info, replace(finish, at=at + finish.at), True, False, 0, ranked=kind == "daily"))
        self.clocks[player] = win.finish.at + 1
        return win

    async def _store_games(self, tx, since):
        starts, wins = self.starts[since:], self.wins[since:]
        new = {start.info.id for start in starts}
        await game_store.insert(tx, starts)
        actions = [action for action in self.actions if action[0] in new]
        await (_insert_packed if self.is_old else game_store.insert_actions)(tx, actions)
        await game_store.mark_finished(tx, list(new))
        choose_ghost_pools(wins)
        await game_store.insert_finishes(tx, wins)

    async def _dailies(self, tx):
        day = self.day
        deal, _ = self._deal(daily_rules.size_of(day))
        deal = await daily_store.keep_first_deal(tx, deal._replace(day=day))
        wins = [self._play(player, "daily", deal, deal.tubes) for player in self.people]
        await self._store_games(tx, 0)
        await daily_store.set_games(tx, [win.info for win in wins])
        finished = {win.info.player: {day: FinishedDay(win.finish.at, self.number + 1)} for win in wins}
        await daily_store.mark_finished(tx, finished)
        await daily_store.insert_stories(tx, {win.info.id: share.story_of(win.finish, self.number + 1) for win in wins})
        results, streaks = [], []
        for win, serial in zip(wins, await daily_store.next_serials(tx, day, len(wins)), strict=True):
            player, finish = win.info.player, win.finish
            figures = finish.moves, finish.pours, 0, finish.time_ms, max(finish.time_ms, least_ms(deal.par, 0))
            results.append(daily_rules.Result(day, player, win.info.id, deal.par, *figures, serial))
            entry = entries.streak_entry(player, self.number + 1, finish.at)
            alive_on = [entries.STREAK.leaderboard_on(calendar.shift(day, later)) for later in range(DAYS_ALIVE)]
            streaks += [leaderboard_store.Standing(player, leaderboard, entry) for leaderboard in alive_on]
        await daily_store.insert_results(tx, results)
        await daily_store.count_departures(tx, day, [win.finish.departure for win in wins if win.finish.departure])
        await leaderboard_store.put(tx, [*await standings.of_day_and_week(tx, self.people, day), *streaks])

    def _levels(self, sitters, played):
        """A player has one game on a level, so one who has sorted them all practises instead."""
        if played >= level_list.COUNT:
            for player in sitters:
                self._play(player, "practice", *self._deal("hard"))
            return {}
        deal, earned = level_list.deal_of(played + 1), {}
        for player in sitters:
            finish = self._play(player, "level", deal, deal.tubes).finish
            earned[player] = played + 1, stars_of(deal.par, finish.moves, finish.pours, 0, 0)
        return earned

    def _race(self, player):
        if not (friends := _friends_of(self.people, self.people.index(player))):
            return None
        code, at, (deal, solved) = ids.spoken_code(8), self.clocks[player], self._deal("medium")
        rival = self.rng.choice(friends)
        rival_was_at, self.clocks[rival] = self.clocks[rival], at
        wins = [self._play(racer, "race", deal, solved, code) for racer in (player, rival)]
        self.clocks[rival] = rival_was_at
        race = Race(code, deal.size, False, at, host=player, deal=deal, state="finished", starts_at=at)
        for place, win in enumerate(sorted(wins, key=lambda win: win.finish.at), 1):
            finish, seat = win.finish, Seat(win.info.player, ready=True, game=win.info.id, place=place)
            seat.time_ms, seat.final = (
                finish.time_ms,
                Progress(finish.moves, finish.pours, finish.moves, SIZES["medium"]),
            )
            race.seats.append(seat)
            race.ends_at = finish.at
        return race

    async def _store_races(self, tx, races):
        seats = [(seat.player, race.code) for race in races for seat in race.seats]
        await race_store.save(tx, *races)
        await with_values(tx, "INSERT INTO race_mentions VALUES {rows}", seats)
        await race_store.record_seats(tx, races, {seat.game for race in races for seat in race.seats}, 0)
        await race_store.record_placed_runs(tx, dict.fromkeys(seats, 0))
        await score_store.count_wins(tx, [tuple(seat.player for seat in race.seats) for race in races])

    def _rush(self, player):
        boards = range(1, _RUSH_BOARDS + 1)
        return [self._play(player, "rush", *self._deal(colours=colours_of(board))) for board in boards]

    async def _store_rushes(self, tx, rushes):
        players = [wins[0].info.player for wins in rushes]
        latest, bests, runs, boards = await rush_store.latest(tx, players), await rush_store.bests(tx, players), [], []
        for player, wins in zip(players, rushes, strict=True):
            first, number = wins[0].info, latest[player].number + 1 if player in latest else 1
            figures = [(win.info.deal.par, len(win.finish.mistakes_at)) for win in wins]
            score, mistakes = map(sum, zip(*figures, strict=True))
            times = first.started_at, first.started_at + RUSH_MS - MISTAKE_MS * mistakes
            ending = wins[-1].info.id, len(wins), score, mistakes
            runs.append(Run(first.id, player, number, self.day, *times, bests[player], *ending, finished=1))
            boards += [(win.info.id, first.id, board + 1, *figures[board]) for board, win in enumerate(wins)]
        await rush_store.save(tx, runs)
        await rush_store.save_boards(tx, boards)
        await rush_standings.enter(tx, runs, calendar.start_of(self.day))
