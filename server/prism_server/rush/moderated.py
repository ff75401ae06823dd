"""Ranked Rushes as moderators see them."""

from collections.abc import Sequence

from prism_server.games.results import Result
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.rush import standings, store
from prism_server.rush.rules import Run


class ModeratedRushes:
    """Any board of a Rush stands for the whole."""

    async def exists(self, db: Reader, game: str) -> bool:
        return await _ranked(db, game) is not None

    async def find(self, db: Reader, game: str) -> Result | None:
        return None if (run := await _ranked(db, game)) is None else (await _results_of(db, [run]))[0]

    async def latest(self, db: Reader, player: str, limit: int) -> list[Result]:
        return await _results_of(db, await store.ranked(db, player, limit=limit))

    async def flagged(self, db: Reader, limit: int) -> list[tuple[str, Result]]:
        named = await store.held_for_timing(db, limit)
        results = await _results_of(db, [run for _, run in named])
        return [(name, result) for (name, _), result in zip(named, results, strict=True)]

    async def pauses_ms(self, db: Reader, game: str) -> list[int]:
        return (await store.paces(db, await store.boards_of(db, [game])))[game].pauses_ms

    def removed_sql(self) -> str:
        return store.REMOVED

    async def set_removed(self, tx: Tx, game: str, now: int, *, removed: bool) -> None:
        if run := await store.find(tx, game):
            await store.save(tx, [run._replace(removed=int(removed))])
            await standings.enter_again(tx, run, now)


async def _ranked(db: Reader, game: str) -> Run | None:
    run = await store.find(db, game)
    return run if run is not None and run.is_ranked else None


async def _results_of(db: Reader, runs: Sequence[Run]) -> list[Result]:
    boards = await store.boards_of(db, [run.id for run in runs])
    paces, results = await store.paces(db, boards), []
    for run in runs:
        par, (moves, pours, _) = sum(board.par for board in boards[run.id]), paces[run.id]
        figures = par, moves, pours, run.ends_at - run.started_at - run.outage_ms, run.ends_at
        marks = run.held, run.removed
        results.append(Result(run.id, "rush", run.player, run.day, None, run.started_at, *figures, *marks, run.score))
    return results
