"""Logs that have been packed read the same, are played on, and still refuse a second writer."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prism_server.games import limits, packed_log, packing, store
from prism_server.games.rules import Action
from prism_server.platform.days import DAY_MS
from tests.support.packing import pack, rows_in
from tests.support.play import DEAD_STOP_DEAL, DEAD_STOP_LINE, long_game
from tests.support.wire import best_line, eventually

DEAL, WEEK_MS = "ABCA/BBCA/CABC/-/-", 7 * DAY_MS

tubes = st.none() | st.integers(0, 20)
kinds = st.just("pour") | st.sampled_from(packed_log._KINDS)
steps = st.tuples(kinds, tubes, tubes, st.none() | st.integers(126, 129) | st.just(0), st.integers(0, 2**45))


@given(st.lists(steps, min_size=1), st.integers(1, 9_000))
def test_any_actions_are_unpacked_as_they_were(logged, first_seq):
    actions = [Action(seq, *step) for seq, step in enumerate(logged, first_seq)]
    assert packed_log.unpack(packed_log.pack(actions), actions[-1].seq, actions[-1].at) == actions


@pytest.mark.both_engines
async def test_nodes_pack_a_game_after_a_quiet_week_and_it_is_played_on(make_node, guest, clock):
    node, _ = await make_node(), await make_node()
    ada = await guest(node)
    quiet, busy = [await ada.finish(await ada.ask("play", deal=DEAL)) for _ in range(2)]
    log = await store.log_of(node.db, quiet["game"])
    clock.advance(DAY_MS)
    busy = await ada.act("reset", busy)
    clock.advance(WEEK_MS - 1)
    await eventually(lambda: rows_in(node, "packed_logs"))
    assert (await rows_in(node, "packed_logs"), await rows_in(node, "actions")) == (1, busy["seq"])

    again = await guest(await make_node(), token=ada.token)
    src, dst = log[-1].pour
    assert (await again.ask("pour", game=quiet["game"], seq=quiet["seq"], src=src, dst=dst))["seq"] == quiet["seq"]
    assert await ada.refusal("undo", game=quiet["game"], seq=quiet["seq"])
    replayed = await again.finish(await again.act("reset", quiet))
    await ada.push("game", game=quiet["game"], seq=replayed["seq"])
    log = await store.log_of(node.db, quiet["game"])
    assert [action.seq for action in log] == list(range(1, 2 * quiet["seq"] + 2))
    clock.advance(WEEK_MS + 1)
    await pack(node)
    assert (await rows_in(node, "actions"), await store.log_of(node.db, quiet["game"])) == (0, log)


@pytest.mark.both_engines
@pytest.mark.parametrize("missed", [3, 1], ids=["an append", "a win"])
async def test_a_node_that_missed_actions_cannot_store_their_numbers_again(make_idle_node, guest, clock, missed):
    node, behind = await make_idle_node(), await make_idle_node(tick_s=3600)
    ada = await guest(node)
    game = await ada.ask("play", deal=DEAL)
    line = best_line(game)
    game = await ada.pour(game, *line[:-missed])
    stale = await guest(behind, token=ada.token)
    await stale.ask("resume", game=game["game"])
    done = await ada.finish(await ada.act("hint", game))
    log = await store.log_of(node.db, game["game"])
    clock.advance(WEEK_MS + 1)
    assert (await pack(node))[0] == done["seq"]
    assert await store.with_later_actions(node.db, {game["game"]: game["seq"]}) == [game["game"]]

    src, dst = line[-missed]
    assert await stale.refusal("pour", game=game["game"], seq=game["seq"] + 1, src=src, dst=dst)
    assert (await rows_in(node, "actions"), await store.log_of(node.db, game["game"])) == (0, log)


@pytest.mark.slow
async def test_an_append_that_waits_for_the_packing_of_its_number_is_refused(postgres, make_idle_node, guest):
    node = await make_idle_node(db=postgres.new_database())
    game = (await long_game(node, await guest(node), 2))["game"]
    log, (parts, _) = await store.log_of(node.db, game), await packing._first_parts(node.db, [game])

    async def pack_while_others_append(tx):
        await packing._store(parts, tx)
        assert await store.append_action(node.db, game, log[1]._replace(seq=3))
        late = store.append_action(node.db, game, log[1]._replace(kind="undo"))
        await eventually(
            lambda: node.db.rows("SELECT 1 FROM pg_locks WHERE locktype = 'transactionid' AND NOT granted")
        )
        return [late]

    (late,) = await node.db.write(pack_while_others_append)
    assert not await late
    assert await store.log_of(node.db, game) == [*log, log[1]._replace(seq=3)]


@pytest.mark.both_engines
async def test_long_and_unfinished_logs_read_the_same_when_two_nodes_have_packed_them(make_idle_node, guest, clock):
    node, other = await make_idle_node(), await make_idle_node()
    ada = await guest(node)
    games = [(await long_game(node, ada, length))["game"] for length in (0, 499, 500, 1_001)]
    games.append((await ada.pour(await ada.ask("play", deal=DEAD_STOP_DEAL), *DEAD_STOP_LINE))["game"])

    async def read():
        logs = [await store.log_of(node.db, game, after) for game in games for after in (0, 1, 499, 500, 1_000)]
        return logs, await store.log_ends(node.db, games), await store.headers(node.db, games)

    before = await read()
    clock.advance(WEEK_MS + 1)
    assert sum(totals[0] for totals in await asyncio.gather(pack(node), pack(other))) == 2_002
    assert (await rows_in(node, "actions"), await read()) == (0, before)


@pytest.mark.both_engines
async def test_practice_is_abandoned_by_its_last_action_even_if_that_is_packed(make_idle_node, guest, clock):
    node = await make_idle_node()
    ada = await guest(node)
    await ada.finish(await ada.ask("play", level=1))
    left, kept = [await ada.ask("play", deal=DEAL) for _ in range(2)]
    await ada.pour(left, best_line(left)[0])
    clock.advance(WEEK_MS)
    await ada.pour(kept, best_line(kept)[0])
    clock.advance(WEEK_MS + 1)
    await pack(node)
    clock.advance(limits.ABANDONED_PRACTICE_DAYS * DAY_MS - 2 * WEEK_MS)
    await eventually(lambda: ada.reason("resume", game=left["game"]))
    await node.flush()
    assert (await ada.ask("resume", game=kept["game"]))["seq"] == 1
