"""Every event's points and order, recounted from the logs by the published rule. Nothing here is the server's code."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from prism_solver import CAPACITY, parse_board
from tests.faults.replays import times_of_a_win

LEAST_FOR_A_FINISH = 200


@dataclass
class EventNotes:
    """What clients were told of events."""

    started: set = field(default_factory=set)
    # By event: the players whose joining, and whose removal, was answered.
    joined: defaultdict = field(default_factory=lambda: defaultdict(set))
    removed: defaultdict = field(default_factory=lambda: defaultdict(set))
    # By event, round and player: the games that any of their connections were dealt.
    dealt: defaultdict = field(default_factory=lambda: defaultdict(set))
    # By game and then by number: a moment on the server's clock by which the action had been answered.
    answered_by: defaultdict = field(default_factory=lambda: defaultdict(dict))
    # For each client and event, the versions in the order in which they came.
    versions: list = field(default_factory=list)
    # By event: the last frame that each viewer was left with.
    last_seen: dict = field(default_factory=dict)

    def note_deal(self, game):
        self.dealt[game["event"], game["round"], game["player"]["id"]].add(game["game"])


def nickname_of(player):
    """Their id in digits, since random letters may spell a blocked word."""
    return str(int(player, 36))


class Row(NamedTuple):
    nickname: str
    points: int
    rounds: list
    time_ms: int
    # Whether an outage lets them share a rank.
    waited: bool = False


async def audit_events(db, games, notes, readers, slack_ms=0):
    """`readers` are a client on each node, whose clocks may differ by `slack_ms`. Gives counts of what was checked."""
    events = {code: json.loads(state) for code, state in await db.rows("SELECT code, state FROM events")}
    entrants = defaultdict(dict)
    for code, player, state in await db.rows("SELECT event, player, state FROM entrants ORDER BY event, number"):
        entrants[code][player] = json.loads(state)
    # An `event_create` that is sent again leaves an empty lobby behind.
    started = notes.started | {code for code, event in events.items() if "state" in event}
    assert started
    assert all(versions == sorted(versions) for versions in notes.versions), "a version fell"
    _check_one_game_each(games, entrants, notes)
    recount = _Recount(games, notes, slack_ms)
    for code in sorted(started):
        assert events[code].get("state") == "finished", f"{code} did not finish"
        assert notes.joined[code] == entrants[code].keys(), f"{code} has other entrants than joined"
        removed = {player for player, entrant in entrants[code].items() if entrant.get("removed")}
        assert removed == notes.removed[code], f"{code} has other removals than were answered"
        table = recount.table(events[code], entrants[code])
        for reader in readers:
            _check_standings(await reader.ask("event_standings", event=code, limit=100), table)
        for frame in notes.last_seen.get(code, ()):
            _check_last_frame(frame, table)
    return recount.counts


def _check_one_game_each(games, entrants, notes):
    stored = {
        (code, int(number), player): played["game"]
        for code, players in entrants.items()
        for player, entrant in players.items()
        for number, played in entrant.get("played", {}).items()
    }
    logged = [((game.event, game.round, game.player), game_id) for game_id, game in games.items() if game.event]
    told = [(seat, game_id) for seat, game_ids in notes.dealt.items() for game_id in game_ids]
    for seat, game_id in logged + told:
        assert stored.get(seat) == game_id, f"{seat} has a game besides the one that is scored"
    assert all(games[game_id].player == player for (*_, player), game_id in stored.items())


class _Recount:
    def __init__(self, games, notes, slack_ms):
        self._games, self._notes, self._slack_ms = games, notes, slack_ms
        self._on_deal = defaultdict(list)
        for game in games.values():
            self._on_deal[game.player, game.deal].append(game)
        self.counts = Counter()

    def table(self, event, entrants):
        """The rows in their order. `entrants` are in the order of joining, which the sort keeps in a tie."""
        rounds, limit_ms, rows = event.get("rounds", []), event["settings"]["round_s"] * 1000, []
        self.counts.update(events=1, rounds=len(rounds))
        assert all(each["closed_at"] <= each["starts_at"] + limit_ms for each in rounds), "a round ran over its time"
        for player, entrant in entrants.items():
            played = entrant.get("played", {})
            assert all(1 <= int(number) <= len(rounds) for number in played)
            scores = [
                self._score(the_round, limit_ms, played[str(number)]) if str(number) in played else (None, limit_ms)
                for number, the_round in enumerate(rounds, 1)
            ]
            if not entrant.get("removed") and (played or not entrant.get("left")):
                points, times = [each for each, _ in scores], [each for _, each in scores]
                rows.append(
                    Row(
                        nickname_of(player),
                        sum(filter(None, points)),
                        points,
                        sum(times),
                        any("waited" in each for each in played.values()),
                    )
                )
        return sorted(rows, key=lambda row: (-row.points, row.time_ms))

    def _score(self, the_round, limit_ms, played):
        """The points, and the time that breaks ties."""
        game, (tubes, par, *_) = self._games[played["game"]], the_round["deal"]
        assert (game.deal, game.par) == (parse_board(tubes), par), f"{played} is not on the round's board"
        self._check_seen(game, the_round, played)
        # A win may be stored just before a node whose clock is behind closes the round.
        latest_win = the_round["closed_at"] + (self._slack_ms if "time_ms" in played else 0)
        if (win := game.first_win) is not None and (win.at <= latest_win or "waited" in played):
            time_ms = played.get("time_ms")
            assert time_ms in times_of_a_win(win.at, the_round), f"{played} is not timed as in the log"
            earned = 0 if played.get("seen") else 1000 - 500 * time_ms // limit_ms - 50 * (win.moves - par)
            figures = {"points": max(LEAST_FOR_A_FINISH, earned), "time_ms": time_ms, "moves": win.moves}
            self.counts["finishes"] += 1
        else:
            time_ms, board = limit_ms, self._board_at_close(game, _last_moment(the_round, limit_ms), played)
            full = sum(len(tube) == CAPACITY and len(set(tube)) == 1 for tube in board)
            figures = {"points": 20 * full, "sorted": full, "seq": played["seq"]}
            self.counts["unfinished boards"] += 1
        stored = {name: value for name, value in played.items() if name not in ("game", "seen", "waited")}
        assert stored == figures, f"{played} is not the recount, {figures}"
        return figures["points"], time_ms

    def _board_at_close(self, game, closed_at, played):
        """An action that was still being stored at the close may count or not. Any other has only one right fate."""
        assert "seq" in played, f"{played} has no win in time"
        counted, answered_by = game.steps[: played["seq"]], self._notes.answered_by[played["game"]]
        assert len(counted) == played["seq"]
        assert all(step.at <= closed_at for step in counted), f"{played} counts an action after the close"
        in_time = [seq for seq, moment in answered_by.items() if moment + self._slack_ms < closed_at]
        assert max(in_time, default=0) <= played["seq"], f"{played} leaves out an action that was answered in time"
        return counted[-1].board if counted else game.deal

    def _check_seen(self, game, the_round, played):
        """Of two games that began during the round, the log does not always say which came first."""
        on_deal = self._on_deal[game.player, game.deal]
        began_at = the_round["starts_at"] - the_round.get("outage", {}).get("ms", 0)
        surely = any(each.started_at + self._slack_ms < began_at for each in on_deal)
        taken_over = any(step.kind == "enter" for step in game.steps)
        possibly = taken_over or any(each is not game and each.started_at <= game.started_at for each in on_deal)
        assert surely <= played.get("seen", False) <= possibly, f"{played} is wrongly marked"


def _last_moment(the_round, limit_ms):
    """One whose time runs out waits for those whom an outage cut off."""
    ran_out = the_round["closed_at"] == the_round["starts_at"] + limit_ms
    all_back_at = the_round["outage"]["ended_at"] + 15_000 if ran_out and "outage" in the_round else 0
    return max(the_round["closed_at"], all_back_at)


def _check_standings(page, table):
    shown = [(row["player"]["name"], row["points"], row.get("rounds", []), row["time_ms"]) for row in page["rows"]]
    recount = [row[:4] for row in table]
    assert (page["total"], shown) == (len(table), recount), f"the standings {page} are not the recount, {table}"
    assert [row["rank"] for row in page["rows"]] == _ranks(table)


def _ranks(table):
    figures = [(row.points, row.time_ms) for row in table]
    return [figures.index(figures[index]) + 1 if row.waited else index + 1 for index, row in enumerate(table)]


def _check_last_frame(frame, table):
    def figures(row):
        return row["rank"], row["player"]["name"], row["points"]

    ranked = [(rank, row.nickname, row.points) for rank, row in zip(_ranks(table), table, strict=True)]
    shown = frame["state"], frame["players"], [figures(row) for row in frame["top"]]
    assert shown == ("finished", len(table), ranked[:10]), f"a viewer was left with {frame}, and not {table}"
    assert frame["me"] is None or figures(frame["me"]) in ranked
