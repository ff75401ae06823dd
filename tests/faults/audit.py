"""What must hold after any fault. Everything is recounted from the stored logs, with none of the server's logic."""

import json
from collections import Counter, defaultdict

from prism_server.races import store as race_store
from prism_server.races.rating import Skill, after_race
from prism_solver import format_board
from tests.faults.cluster import opened
from tests.faults.duels import audit_duels
from tests.faults.event_audit import audit_events
from tests.faults.replays import replay_all, times_of_a_win
from tests.faults.rushes import audit_rushes
from tests.support.wire import eventually

# Nodes on PostgreSQL each measure its clock, so theirs differ a little.
_CLOCKS_DIFFER_BY_MS = 50


async def audit(location, crowd):
    """Call once the crowd has finished. Gives how much of each kind was recounted in events."""
    async with opened(location) as db:
        games = await replay_all(db)
        _check_logs(games, crowd.notes)
        await _check_finishes(db, games)
        races = await _check_races(db, games, crowd.notes)
        held_rushes, best_rushes = await audit_rushes(db, games, crowd.notes)
        await _check_holds(db, games, races, held_rushes)
        ratings = await _check_ratings(db, games, races)
        assert len(await db.rows("SELECT day FROM dailies")) == 1
        recounted = await audit_events(db, games, crowd.notes.events, crowd.fans, _CLOCKS_DIFFER_BY_MS)
    for fan in crowd.fans:
        await _check_leaderboards(fan, games, ratings)
        await _check_rush_leaderboards(fan, best_rushes)
    return recounted


def _check_logs(games, notes):
    """Clients send an action until it is answered, so a log holds exactly what was answered."""
    assert notes.answered
    assert notes.answered.keys() <= games.keys()
    for game_id, game in games.items():
        answered = [entry for _, entry in sorted(notes.answered.get(game_id, {}).items())]
        # An `enter` is the server's own, when a round takes over a daily that was begun; so is a Rush's `end`.
        sent = [step for step in game.steps if step.kind not in ("enter", "end")]
        assert [
            (step.seq, step.kind, step.move, format_board(step.board), step.moves, step.pours) for step in sent
        ] == [
            (reply["seq"], kind, move, reply["tubes"], reply["moves"], reply["pours"]) for kind, move, reply in answered
        ], game_id


async def _check_finishes(db, games):
    won = {game_id: game for game_id, game in games.items() if game.won_at is not None}
    for table, kinds in (("finishes", ("daily", "race", "event", "practice", "duel", "rush")), ("results", ("daily",))):
        stored = sorted(tuple(row) for row in await db.rows(f"SELECT game, moves, pours, time_ms FROM {table}"))
        assert stored == sorted((game_id, *game.figures) for game_id, game in won.items() if game.kind in kinds)
    assert all(game.won_at > game.started_at for game in won.values())
    serials = sorted(row[0] for row in await db.rows("SELECT serial FROM results"))
    assert serials == list(range(1, len(serials) + 1))


async def _check_races(db, games, notes):
    stored = [json.loads(row[0]) for row in await db.rows("SELECT state FROM races")]
    # A `race_create` that is sent again leaves an empty lobby behind.
    races = sorted((race for race in stored if "starts_at" in race), key=lambda race: race["starts_at"])
    assert races
    await audit_duels(db, games, races, notes)
    begun = Counter(game.race for game in games.values() if game.race)
    people = {race["code"]: sum("kind" not in seat for seat in race["seats"]) for race in races}
    assert begun == people, "each race started once"
    races = [race for race in races if people[race["code"]] == len(race["seats"])]
    assert {race["code"] for race in races} == notes.last_seen.keys()
    for race in races:
        assert race["state"] == "finished"
        placed, slowest_ms = sorted(race["seats"], key=lambda seat: (seat["place"], seat["time_ms"])), 0
        waited_ms = race["outage"]["ended_at"] - race["starts_at"] if "outage" in race else None
        for place, seat in enumerate(placed, 1):
            times = {max(slowest_ms, each) for each in times_of_a_win(games[seat["game"]].won_at, race)}
            slowest_ms = seat["time_ms"]
            shared = [each["time_ms"] for each in placed].index(slowest_ms) + 1
            assert (seat["place"], slowest_ms in times) == (shared if slowest_ms == waited_ms else place, True), race
        for frame, game_frames in notes.last_seen[race["code"]]:
            for seat, racer, shown in zip(race["seats"], frame["racers"], game_frames, strict=True):
                game = games[seat["game"]]
                for name in ("game", "place", "time_ms", "rating_change"):
                    assert racer[name] == seat.get(name), (name, frame, race)
                assert (racer["moves"], racer["pours"]) == (game.moves, game.pours)
                assert (shown["seq"], shown["moves"], shown["pours"]) == (len(game.steps), game.moves, game.pours)
                assert shown["tubes"] in (None, format_board(game.line[-1]))
    assert not await db.rows("SELECT player FROM racers WHERE race IS NOT NULL OR racing_deal IS NOT NULL")
    return races


async def _check_holds(db, games, races, held_rushes):
    """Each is stored once, and is in the moderators' queue once."""
    winners = {seat["game"] for race in races if race.get("quick") for seat in race["seats"] if _won_rated(race, seat)}
    counting = {key: game for key, game in games.items() if game.kind == "daily" or key in winners}
    held = {key for key, game in counting.items() if game.won_at is not None and game.is_too_fast} | held_rushes
    for table in ("holds", "reports"):
        assert sorted(row[0] for row in await db.rows(f"SELECT game FROM {table}")) == sorted(held)


def _won_rated(race, seat):
    """While it was still rated, which an outage ends."""
    return seat["place"] == 1 and (
        "outage" not in race or seat["time_ms"] < race["outage"]["ended_at"] - race["starts_at"]
    )


async def _check_ratings(db, games, races):
    skills, counts = defaultdict(Skill), Counter()
    for race in races:
        # The crowd's quick matches are on fresh boards, and no pair meets more than twice.
        is_held = any(games[seat["game"]].is_too_fast for seat in race["seats"] if seat["place"] == 1)
        assert race.get("rated", False) == (race.get("quick", False) and not is_held and "outage" not in race)
        if race.get("rated"):
            seats = race["seats"]
            rated = after_race([skills[seat["player"]] for seat in seats], [seat["place"] for seat in seats])
            # Everybody in the crowd sorts the board, so no rival leaves early and every race counts towards the five.
            rivals_are_new = [counts[seat["player"]] < 5 for seat in reversed(seats)]
            for seat, earned, rival_is_new in zip(seats, rated, rivals_are_new, strict=True):
                over = earned.rating - max(1700, skills[seat["player"]].rating)
                skill = earned.plus(-over) if rival_is_new and over > 0 else earned
                assert seat["rating_change"] == skill.rating - skills[seat["player"]].rating
                skills[seat["player"]] = skill
                counts[seat["player"]] += 1
    for (player,) in await db.rows("SELECT id FROM players"):
        racer = await race_store.racer(db, player)
        assert (racer.skill, racer.rated_races) == (skills.get(player, Skill()), counts[player])
    return {player: (counts[player] < 5, skill.rating) for player, skill in skills.items()}


async def _check_leaderboards(fan, games, ratings):
    dailies = {game.player: game for game in games.values() if game.kind == "daily" and game.won_at is not None}
    week = {player: (1, game.moves - game.par, *game.figures[1:]) for player, game in dailies.items()}
    for board, names, recount, best_is_highest in (
        ("day", ("moves", "pours", "time_ms"), {player: game.figures for player, game in dailies.items()}, False),
        ("week", ("days", "over_par", "pours", "time_ms"), week, False),
        ("streak", ("streak",), dict.fromkeys(dailies, (1,)), True),
        ("rating", ("provisional", "rating"), ratings, True),
    ):
        held = {player for player, game in dailies.items() if game.is_too_fast and board != "rating"}
        by_figures = sorted(recount, key=recount.get, reverse=best_is_highest)
        if board == "rating":
            by_figures.sort(key=lambda player: ratings[player][0])
        order = [(each in held, recount[each]) for each in sorted(by_figures, key=held.__contains__)]

        # What was pushed comes first: asking would bring the client up to date.
        def is_current(board=board, names=names, order=order):
            page = fan.boards.get(board)
            return page and (page["total"], _order_of(page["rows"], names)) == (len(order), order[:100])

        await eventually(is_current)
        rows = []
        for offset in range(0, len(recount), 100):
            rows += (await fan.ask("leaderboard", board=board, limit=100, offset=offset))["rows"]
        assert {row["player"]["id"]: _figures(row, names) for row in rows} == recount
        assert _order_of(rows, names) == order
        assert [row["rank"] for row in rows] == list(range(1, len(recount) + 1))


async def _check_rush_leaderboards(fan, bests):
    def entries(page):
        return [(row["player"]["id"], (row["mark"] == "held", -row["score"], row["mistakes"])) for row in page["rows"]]

    for board in ("rush", "rush_best"):
        await eventually(lambda board=board: board in fan.boards and dict(entries(fan.boards[board])) == bests)
        assert [figures for _, figures in entries(await fan.ask("leaderboard", board=board))] == sorted(bests.values())


def _order_of(rows, names):
    return [(row["mark"] == "held", _figures(row, names)) for row in rows]


def _figures(row, names):
    return tuple(row[name] for name in names)
