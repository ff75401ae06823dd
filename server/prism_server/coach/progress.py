"""A player's mistakes, read from their logs when they ask, so that finishing a game does no work for the coach."""

from functools import partial

from prism_protocol import replies, requests
from prism_server.coach import beginnings, limits, rules, store
from prism_server.coach.reading_logs import read_logs
from prism_server.games import lanes
from prism_server.games import store as game_store
from prism_server.games.rules import Action
from prism_server.games.totals import Totals
from prism_server.platform import costs, days
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session

RETURNS_IN_MS = rules.RETURNS_IN_DAYS * days.DAY_MS

_WEEK_MS = 7 * days.DAY_MS
_GAMES_PER_QUERY = 1_000
# A job cannot be stopped once it runs, so it is kept short. A game is never split.
_ACTIONS_PER_JOB = 1_000


class Progress:
    """Tallies each first try at a board once, and sets its worst mistakes to return as drills."""

    def __init__(self, node: Node) -> None:
        self._db, self._now, self._pool = node.db, node.now, node.pool
        self._beginnings = Totals(node, beginnings.NAME, beginnings.Beginnings, store.first_finishes)

    async def report(self, session: Session, _request: requests.GetProgress) -> replies.Progress:
        now, since = self._now(), self._first_monday()
        while await self.tally_latest(session.player, _GAMES_PER_QUERY, until=now):
            pass
        begun_from = await self._begun_from(session.player, since)
        found = await store.tallies_by_period(self._db, session.player, begun_from, since, _WEEK_MS)
        weeks = []
        for week in range(limits.PROGRESS_WEEKS):
            games, tally = found.get(week, (0, rules.tally([])))
            kinds = [replies.MistakeCount(*each) for each in zip(rules.KINDS, *tally, strict=True)]
            weeks.append(replies.ProgressWeek(days.day_of(since + week * _WEEK_MS), games, kinds))
        drill_state, returning = (
            await store.drill_state(self._db, session.player),
            await store.returning(self._db, session.player),
        )
        due = sum(each.due_at <= now for each in returning)
        return replies.Progress(weeks, _costliest(weeks), drill_state.rating, drill_state.answered, due)

    async def tally_latest(self, player: str, most: int, *, until: int) -> bool:
        """Of the games that were finished by then. True if there may be more."""
        since = self._first_monday()
        games = await store.untallied(self._db, player, await self._begun_from(player, since), since, until, most)
        lengths = await game_store.log_lengths(self._db, [each.game for each in games])
        some, actions = [], 0
        for game in games:
            some.append(game)
            actions += lengths.get(game.game, 0)
            if actions >= _ACTIONS_PER_JOB or game is games[-1]:
                await self._tally(player, some)
                await costs.pay()
                some, actions = [], 0
        return len(games) == most

    async def _begun_from(self, player: str, since: int) -> str:
        return (await self._beginnings.of(player)).of_finishes_since(since)

    async def _tally(self, player: str, games: list[store.FirstTry]) -> None:
        logs: dict[str, list[Action]] = {each.game: [] for each in games}
        async for page in game_store.log_pages(self._db, list(logs)):
            for game, actions in page.items():
                logs[game] += actions
        read = await self._pool.run(read_logs, [(each.deal, logs[each.game]) for each in games], lane=lanes.SURVEY)
        await self._db.write(partial(_keep, player, dict(zip(games, read, strict=True))))

    def _first_monday(self) -> int:
        return days.start_of(days.monday_of(days.day_of(self._now()))) - (limits.PROGRESS_WEEKS - 1) * _WEEK_MS


async def _keep(player: str, read: dict[store.FirstTry, tuple[rules.Tally, list[rules.Mistake]]], tx: Tx) -> None:
    # Another device may have been first, and its player may have put a mistake right since.
    new = await store.insert_tallies(tx, {each.game: tally for each, (tally, _) in read.items()})
    returning = [
        store.Returning(
            mistake.tubes, mistake.why, each.finished_at + RETURNS_IN_MS, each.deal.tubes, each.deal.size, each.deal.day
        )
        for each, (_, mistakes) in read.items()
        if each.game in new
        for mistake in mistakes
    ]
    await store.add_returning(tx, player, returning)


def _costliest(weeks: list[replies.ProgressWeek]) -> replies.MistakeCount | None:
    totals = [
        replies.MistakeCount(kind[0].why, sum(each.mistakes for each in kind), sum(each.cost for each in kind))
        for kind in zip(*(week.kinds for week in weeks), strict=True)
    ]
    return max((each for each in totals if each.mistakes), key=lambda each: (each.cost, each.mistakes), default=None)
