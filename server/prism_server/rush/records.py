"""Finished Rushes: in full, in a link's preview, and wherever a player's figures are shown."""

from collections.abc import Mapping

from prism_protocol import replies, requests
from prism_server.daily import entries
from prism_server.daily import store as daily_store
from prism_server.games.hooks import HistoryRows
from prism_server.games.rules import GameInfo
from prism_server.games.totals import Totals
from prism_server.leaderboards import store as leaderboard_store
from prism_server.leaderboards.pages import Pages
from prism_server.platform.database.engine import Reader
from prism_server.platform.previews import Preview, named
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.rush import store
from prism_server.rush.rules import Run, share_text
from prism_server.rush.score_totals import ScoreTotals
from prism_server.rush.views import history_row, mark_of_run, rush_frame


class Records:
    """Reads what a Rush has left."""

    def __init__(self, db: Reader, pages: Pages) -> None:
        self._db, self._pages = db, pages

    async def result(self, run: Run, asker: str) -> replies.Rush:
        boards = (await store.boards_of(self._db, [run.id]))[run.id]
        frame = rush_frame(run, (await player_store.load(self._db, run.player)).player, boards)
        if asker == run.player and run.is_ranked:
            frame.share, frame.lifted = share_text(run, boards), await self._rise(run)
        return frame

    async def fill_review(self, _asker: str, info: GameInfo, review: replies.Review) -> None:
        if info.kind == "rush" and (run := await store.find(self._db, info.id)):
            review.rush = run.id

    async def preview(self, run_id: str) -> Preview | None:
        if (run := await store.find(self._db, run_id)) is None or not run.is_ranked:
            return None
        if (profile := await player_store.load(self._db, run.player)).is_hidden:
            return None
        mark = mark_of_run(run, profile.player)
        title = f"{named(profile.player)} scored {run.score:,} in a Rush" + f" ({mark})" * (mark in ("held", "removed"))
        return Preview(title, "Three minutes, one fresh board after another. Can you do better?")

    async def _rise(self, run: Run) -> replies.RankRise | None:
        day, player = run.lifted_day, run.player
        if day is None or run.lifted_from_ms is None or run.lifted_to_ms is None or run.held or run.removed:
            return None
        results = (await daily_store.results_of(self._db, [player], day, day))[player]
        stored = (await leaderboard_store.entries(self._db, entries.DAY.leaderboard_on(day), [player])).get(player)
        if not results or stored is None:
            return None
        both = [entries.day_entry(results[0]._replace(counted_ms=ms)) for ms in (run.lifted_from_ms, run.lifted_to_ms)]
        ahead = await self._pages.ahead_of(entries.DAY, day, both)
        # The player's own entry is not ahead of them.
        was, rank = (count + (stored >= entry) for count, entry in zip(ahead, both, strict=True))
        return replies.RankRise(day, run.lifted_to_ms, was, rank)


async def history_rows(db: Reader, player: str, before: str | None, limit: int) -> HistoryRows:
    return HistoryRows({run.id: history_row(run) for run in await store.ranked(db, player, before, limit)}, {})


async def fill_stats(scores: Totals[ScoreTotals], _db: Reader, player: str, stats: replies.Stats) -> None:
    stats.rush = (await scores.of(player)).shown()


async def fill_profile(db: Reader, player: str, profile: replies.Profile) -> None:
    profile.best_rush = (await store.bests(db, [player]))[player] or None


async def fill_friends(db: Reader, friends: Mapping[str, replies.Friend]) -> None:
    for player, best in (await store.bests(db, list(friends))).items():
        friends[player].best_rush = best or None


async def trim_export(_session: Session, request: requests.GetExport, export: replies.Export) -> None:
    """The days grow with a history, so only the first page has them."""
    if request.after is not None:
        export.stats.rush = None
