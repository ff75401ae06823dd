"""Rush's leaderboards, and what a change of a player's best does to their dailies."""

from collections.abc import Sequence

from prism_protocol import Player, replies
from prism_server.daily.entries import held_if
from prism_server.games import totals
from prism_server.leaderboards import store as leaderboard_store
from prism_server.leaderboards.rules import Kind, highest_first, read_highest_first, split_mark
from prism_server.leaderboards.store import Standing
from prism_server.platform.chores import Chore
from prism_server.platform.database.slices import Slice
from prism_server.platform.database.transaction import Tx
from prism_server.players.hooks import PlayerChange
from prism_server.players.store import player_topic
from prism_server.rush import score_totals, store
from prism_server.rush.counted_time import Recount, recount
from prism_server.rush.rules import Run

# The kind of chore.
ENTER_AGAIN = "rushes"


def _row(fields: Sequence[str], rank: int, player: Player) -> replies.Row:
    return replies.Row(rank, player, game=fields[3], score=read_highest_first(fields[0]), mistakes=int(fields[1]))


OF_DAY = Kind("rush", ("score", "mistakes"), _row, first_day=lambda day: day)
OF_ALL_TIME = Kind("rush_best", ("score", "mistakes"), _row)


def _standings(run: Run) -> list[Standing]:
    """A held one sorts last, so it does not take the place of its player's best that is not."""
    entry = f"{highest_first(run.score)} {run.mistakes:03} {run.ends_at:014} {run.id} {run.player}"
    entry = held_if(run.held is not None, entry)
    return [Standing(run.player, kind.leaderboard_on(run.day), entry) for kind in (OF_DAY, OF_ALL_TIME)]


async def enter(tx: Tx, runs: Sequence[Run], now: int) -> dict[str, Recount]:
    """Rushes that have just been ranked, no two of one player. Gives the dailies that now count as quicker."""
    offered = [standing for run in runs for standing in _standings(run)]
    players, better = [run.player for run in runs], []
    for leaderboard in {standing.leaderboard for standing in offered}:
        stored = await leaderboard_store.entries(tx, leaderboard, players)
        better += [
            each for each in offered if each.leaderboard == leaderboard and _beats(each.entry, stored.get(each.player))
        ]
    await leaderboard_store.put(tx, better)
    await totals.outdate(tx, score_totals.NAME, [(run.player, run.id) for run in runs], now)
    return await recount(tx, players, now)


def _beats(entry: str, stored: str | None) -> bool:
    if stored is None:
        return True
    mark, plain = split_mark(stored)
    return entry < (plain if mark == "bot" else stored)


async def enter_again(tx: Tx, run: Run, now: int) -> None:
    """After it has been held or removed, or that has been undone."""
    await leaderboard_store.remove(tx, run.player, [standing.leaderboard for standing in _standings(run)])
    await _offer(tx, run.player, await store.best_ranked(tx, run.player, run.day))
    await _offer(tx, run.player, await store.best_ranked(tx, run.player))
    await recount(tx, [run.player], now)
    await totals.outdate(tx, score_totals.NAME, [(run.player, run.id)])
    await store.set_best_to_beat(tx, run.player, (await store.bests(tx, [run.player]))[run.player])
    tx.touch(player_topic(run.player))
    tx.touch(store.rush_topic(run.player))


async def restore_after_ban(tx: Tx, change: PlayerChange) -> None:
    if change.before.banned and not change.after.banned:
        await _offer(tx, change.after.id, await store.best_ranked(tx, change.after.id))
        await tx.announce(Chore(ENTER_AGAIN, change.after.id))


async def enter_some_again(tx: Tx, chore: Chore, slice_: Slice) -> str | None:
    """The latest first."""
    player, limit = chore.player or "", slice_.room_for(leaderboard_store.COST_OF_AN_ENTRY)
    runs = await store.ranked(tx, player, chore.reached or None, limit)
    await _offer(tx, player, runs)
    return runs[-1].id if len(runs) == limit else None


async def _offer(tx: Tx, player: str, runs: Sequence[Run]) -> None:
    """Enter the best of these wherever it beats what the player has."""
    offered = [standing for run in runs if not run.removed for standing in _standings(run)]
    best = {standing.leaderboard: standing for standing in sorted(offered, reverse=True)}
    stored = await leaderboard_store.entries_of(tx, player, list(best))
    await leaderboard_store.put(
        tx, [each for each in best.values() if _beats(each.entry, stored.get(each.leaderboard))]
    )
