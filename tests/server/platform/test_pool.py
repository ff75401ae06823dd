import asyncio
import os
import random
import signal
import subprocess
import sys
import time

import pytest

import prism_solver
from prism_server.games import solver_jobs
from prism_server.games.lanes import QUICK
from prism_server.games.rules import Deal
from prism_server.platform.pool import pool as pool_module
from prism_solver import parse_board, survey
from tests.support.play import count_down, own_game, start_race
from tests.support.wire import best_line, eventually


def workers_of(server):
    listed = subprocess.run(["ps", "-A", "-o", "pid=", "-o", "ppid="], capture_output=True, text=True, check=True)
    return [int(pid) for pid, parent in map(str.split, listed.stdout.splitlines()) if int(parent) == server.process.pid]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True, check=False).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")


async def test_a_worker_killed_in_mid_job_is_replaced_and_the_pour_gets_its_true_fewest(node, ada):
    pool = node.node.pool
    game = await ada.ask("play", size="expert")
    table = survey(parse_board(game["tubes"]))
    (worker,) = pool.pids
    os.kill(worker, signal.SIGSTOP)
    number = await ada.send("pour", game=game["game"], seq=1, src=0, dst=10)
    await eventually(lambda: node.app.games.feeds.all()[0].lock.locked() and not pool.queued)
    await ada.ask("ping")
    os.kill(worker, signal.SIGKILL)
    game = await ada.reply(number)
    left = table.fewest(parse_board(game["tubes"]))
    assert game["fewest"] == (None if left is None else left + 1)
    assert pool.pids != [worker]


async def test_a_frozen_worker_is_replaced_within_its_batch_s_deadline_and_the_race_starts(node, ada, bo, clock):
    await ada.ask("play", size="easy")
    (worker,) = node.node.pool.pids
    os.kill(worker, signal.SIGSTOP)
    _, games = await start_race([ada, bo], clock, size="expert")
    assert (len(best_line(games[0])), is_running(worker)) == (games[0]["par"], False)


async def test_a_race_s_board_is_dealt_during_its_countdown(node, ada, bo, clock, monkeypatch):
    code = await count_down([ada, bo], size="expert")
    await node.flush()
    monkeypatch.delattr(solver_jobs, "fresh_deal")
    clock.advance(3000)
    assert (await own_game(ada, code))["size"] == "expert"


async def test_pours_and_races_do_not_wait_for_a_survey(make_node, guest, clock):
    node = await make_node(workers=2)
    ada, bo = await guest(node), await guest(node)
    pool, solver = node.node.pool, node.app.games.solver
    yesterday = await ada.ask("play", day="2027-01-03")
    os.kill(surveyor := pool.pids[1], signal.SIGSTOP)
    try:
        surveying = asyncio.create_task(solver.keep_survey(Deal(yesterday["tubes"], yesterday["par"], "expert")))
        assert (await ada.finish(yesterday))["status"] == "won"
        _, games = await start_race([ada, bo], clock, size="expert")
        assert (await ada.finish(games[0]))["status"] == "won"
        assert not surveying.done()
    finally:
        os.kill(surveyor, signal.SIGCONT)
    await surveying


def test_searches_give_the_line_that_a_survey_would():
    rng = random.Random(5)
    for board in filter(prism_solver.solve, (prism_solver.shuffle_deal(6, rng) for _ in range(10))):
        table = survey(board)
        for move in solver_jobs.first_best_pours(board, 99):
            assert [move] == [table.best_pour(board)] == solver_jobs.first_best_pours(board, 1)
            board = prism_solver.pour(board, *move)
        assert prism_solver.is_won(board)


async def test_an_idle_worker_is_replaced_too(node, ada):
    pool = node.node.pool
    before = pool.pids
    os.kill(before[0], signal.SIGKILL)
    await eventually(lambda: pool.pids != before)
    await ada.finish(await ada.ask("play", size="easy"))


async def test_a_shared_board_needs_no_worker_after_its_survey(node, ada):
    (worker,) = node.node.pool.pids
    os.kill(worker, signal.SIGSTOP)
    try:
        assert (await ada.finish(await ada.act("hint", await ada.ask("play"))))["status"] == "won"
    finally:
        os.kill(worker, signal.SIGCONT)


async def test_jobs_of_one_turn_travel_in_one_batch(node, monkeypatch):
    sizes, exchange = [], pool_module._exchange
    monkeypatch.setattr(
        pool_module, "_exchange", lambda to, batch, lane: sizes.append(len(batch)) or exchange(to, batch, lane)
    )
    board = parse_board("ABCA/BBCA/CABC/-/-")
    lines = await asyncio.gather(
        *(node.node.pool.run(solver_jobs.best_line, board, None, lane=QUICK) for _ in range(30))
    )
    assert (sizes, {len(line) for line in lines}) == ([30], {len(prism_solver.solve(board))})


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
async def test_no_worker_outlives_the_server(make_server, ending):
    server = make_server("--workers", "2").start()
    workers = workers_of(server)
    assert len(workers) == 2
    server.process.send_signal(ending)
    await eventually(lambda: not any(map(is_running, workers)))
    assert server.process.wait(20) == (-ending if ending == signal.SIGKILL else 0)
    assert server.output == f"Prism Sort is at {server.url}\n"


@pytest.fixture
def launcher(tmp_path):
    """Stands in for python.exe in a virtual environment on Windows, which runs the real Python as its child."""
    (path := tmp_path / "python").write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n')
    path.chmod(0o755)
    return str(path)


async def test_a_worker_behind_a_launcher_stays_and_ends_with_the_pool(launcher, monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", launcher)
    pool = pool_module.Pool(1)
    try:
        worker = await pool.run(os.getpid, lane=QUICK)
        # Long enough for it to look for the server twice.
        await pool.run(time.sleep, 0.5, lane=QUICK)
        assert ([await pool.run(os.getppid, lane=QUICK)], await pool.run(os.getpid, lane=QUICK)) == (pool.pids, worker)
    finally:
        await asyncio.wait_for(pool.close(), 10)
    await eventually(lambda: not is_running(worker))
    assert caplog.messages == []


@pytest.mark.parametrize("is_launched", [False, True])
async def test_a_worker_deep_in_a_search_ends_with_the_server(launcher, is_launched):
    python = launcher if is_launched else sys.executable
    parent = await asyncio.create_subprocess_exec(sys.executable, "-c", BUSY_PARENT, python, stdout=subprocess.PIPE)
    worker = int(await parent.stdout.readline())
    parent.kill()
    await parent.wait()
    await eventually(lambda: not is_running(worker), seconds=10)


# Fifteen colours with three spare tubes: a survey that takes the Python reference minutes.
BUSY_PARENT = """
import asyncio, os, random, sys
sys.executable = sys.argv[1]
os.environ["PRISM_SOLVER"] = "python"
from prism_server.games import solver_jobs
from prism_server.games.lanes import QUICK, SURVEY
from prism_server.platform.pool import pool
from prism_solver import shuffle_deal, survey

async def main():
    solvers = pool.Pool(1)
    await solvers.run(solver_jobs.fresh_deal, "easy", lane=QUICK)
    worker = await solvers.run(os.getpid, lane=QUICK)
    searching = solvers.run(survey, (*shuffle_deal(15, random.Random(1)), ""), lane=SURVEY)
    while solvers.queued:
        await asyncio.sleep(0)
    print(worker, flush=True)
    await searching

asyncio.run(main())
"""


async def test_without_the_c_core_the_server_says_so_and_still_plays(make_server, guest):
    server = make_server(env={"PRISM_SOLVER": "python"})
    server.set_time("2027-01-04T12:00:00Z")
    wire = await guest(server.start())
    game = await wire.ask("play")
    assert (await wire.pour(game, *best_line(game)))["moves"] == game["par"]
    assert "slow path" in server.output
