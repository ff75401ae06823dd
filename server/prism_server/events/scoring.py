"""Points, from the games' logs: a finish's with its winning pour, and the others' when the round ends."""

from collections.abc import Iterable, Sequence

from prism_server.events import store
from prism_server.events.entrants import Entrant
from prism_server.events.rules import Event
from prism_server.games.lifecycle import replayed
from prism_server.games.mode import Win
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.pacing import in_turns
from prism_solver import sorted_tubes

GAMES_PER_TURN = 25

# By game: its sorted tubes when the round closed, and how many actions it then had.
Boards = dict[str, tuple[int, int]]


async def score_wins(tx: Tx, wins: Sequence[Win]) -> None:
    """A win counts by when it was made, even if another node has scored the round before it is stored."""
    if not (wins := [win for win in wins if win.info.event is not None]):
        return
    events = await store.load_all(tx, {win.info.event or "" for win in wins})
    # One daily game can be in several events, and names only the last.
    dailies = {win.info.deal.tubes for win in wins if win.info.kind == "daily"}
    events.update((event.code, event) for event in await store.running_on(tx, dailies))
    entrants, changes = await store.entrants_in(tx, events, [win.info.player for win in wins]), []
    for event in events.values():
        scored = [
            each
            for win in wins
            if (each := entrants.get((event.code, win.info.player))) and _score_win(event, each, win, tx.clock_steps)
        ]
        if scored:
            changes.append((event, scored))
    await store.save_all(tx, changes)
    for win in wins:
        # As a ghost it would be offered to strangers while the round still runs.
        win.ghost_pool = None if win.info.deal.day is None else win.ghost_pool


def _score_win(event: Event, entrant: Entrant, win: Win, steps_now: int) -> bool:
    for number, played in entrant.played.items():
        its_round = event.rounds[number - 1]
        # The order of finishes that waited for the server is not known, so all count from the end of the outage.
        at = win.finish.at - steps_now + its_round.clock_steps
        waited = its_round.outage.held_up(at, win.connected_ms)
        at = its_round.outage.ended_at if waited else at
        if played.game == win.info.id and not played.finished and at <= event.cutoff(number):
            played.score_finish(max(0, at - its_round.starts_at), event.limit_ms, win.finish.moves, win.info.deal.par)
            played.waited = waited
            return True
    return False


def unscored(event: Event, entrants: Iterable[Entrant]) -> list[Entrant]:
    return [each for each in entrants if event.round in each.played and each.played[event.round].points is None]


async def boards_at_close(db: Reader, event: Event, entrants: Iterable[Entrant], known: Boards) -> Boards:
    """Adds to `known` the boards of those who have no points yet for this round."""
    games = [each.played[event.round].game for each in unscored(event, entrants)]
    boards = dict(known)
    async for some in in_turns([game for game in games if game is not None and game not in known], GAMES_PER_TURN):
        for game_id, game in (await replayed(db, some, until=event.steady_cutoff(event.round))).items():
            boards[game_id] = sorted_tubes(game.board), game.seq
    return boards


async def score_unfinished(tx: Tx, event: Event, read_ahead: Boards) -> list[Entrant]:
    """Give those who were scored."""
    entrants = unscored(event, await store.entrants(tx, event.code))
    boards = await boards_at_close(tx, event, entrants, read_ahead)
    for entrant in entrants:
        played = entrant.played[event.round]
        played.score_unfinished(*boards.get(played.game or "", (0, 0)))
    return entrants
