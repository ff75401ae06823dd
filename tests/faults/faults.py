"""The faults. Each strikes a cluster while the crowd plays, checks that it really struck, and mends what it broke."""

import asyncio
import os
import signal
import sqlite3
import urllib.error
from contextlib import closing

from prism_solver import legal_pours, parse_board
from tests.faults.cluster import opened, start_again
from tests.faults.crowd import PATIENCE_S
from tests.faults.event_audit import LEAST_FOR_A_FINISH, nickname_of
from tests.faults.rooms import has_ended
from tests.support.processes import children_of, http_get
from tests.support.wire import eventually

REDIS_RECOVERY_S = 10


async def until(condition):
    return await eventually(condition, PATIENCE_S)


async def _readiness(cluster):
    """The statuses with which the nodes answer /readyz."""

    def status_of(node):
        try:
            http_get(f"{node.url}/readyz")
        except urllib.error.HTTPError as error:
            with error:
                return error.code
        return 200

    return {await asyncio.to_thread(status_of, node) for node in cluster.nodes}


async def _race_ends(crowd, code):
    await until(lambda: code in crowd.notes.last_seen)


async def _event_ends(crowd, pause):
    """Give the paused player's points in each round."""
    await until(lambda: pause.code in crowd.notes.events.last_seen)
    rows = (await crowd.fans[0].ask("event_standings", event=pause.code))["rows"]
    return next(row["rounds"] for row in rows if row["player"]["name"] == nickname_of(pause.client.player["id"]))


async def _play_goes_on(crowd):
    before = crowd.actions
    await until(lambda: crowd.actions > before + 30)


async def _writes_are_refused(crowd, times=40):
    def refused():
        return crowd.busy["pour"] + crowd.busy["undo"]

    before = refused()
    await until(lambda: refused() >= before + times)


async def _kill_node_at(moment, cluster, crowd):
    async with crowd.paused_at(moment) as pause:
        await pause.client.until(lambda: pause.client.socket)
        node = cluster.node_of(pause.client)
        node.kill()
    # The others see it through: nothing waits for the node to come back.
    await _race_ends(crowd, pause.code)
    assert pause.client.close_codes[-1] == 1006
    await start_again(node)


async def node_killed_in_a_lobby(cluster, crowd):
    await _kill_node_at("lobby", cluster, crowd)


async def node_killed_in_a_countdown(cluster, crowd):
    await _kill_node_at("countdown", cluster, crowd)


async def node_killed_in_mid_race(cluster, crowd):
    await _kill_node_at("mid-race", cluster, crowd)


async def node_killed_between_storing_a_finish_and_publishing_it(cluster, crowd):
    async with crowd.paused_at("last pour") as pause:
        cluster.doom_file.write_text(pause.game)
        node = cluster.node_of(pause.client)
        viewers = [client for client in crowd.clients if pause.code in client.races]
        cut_off = [viewer for viewer in viewers if viewer.url == node.ws_url]
        # Coming back, they would make another node read the race, and it has to find out by itself.
        for viewer in cut_off:
            viewer.may_connect.clear()
    await until(lambda: node.process.poll() == -signal.SIGKILL)
    cluster.doom_file.unlink()
    await until(lambda: any(viewer.races[pause.code]["state"] == "finished" for viewer in viewers))
    assert pause.client.games[pause.game]["status"] == "playing"
    for viewer in cut_off:
        viewer.may_connect.set()
    await _race_ends(crowd, pause.code)
    await start_again(node)


async def every_node_killed_in_a_countdown(cluster, crowd):
    async with crowd.paused_at("countdown") as pause:
        for node in cluster.nodes:
            node.kill()
    await asyncio.gather(*map(start_again, cluster.nodes))
    await _race_ends(crowd, pause.code)


async def node_killed_in_an_event_s_countdown(cluster, crowd):
    async with crowd.paused_at("countdown of a round") as pause:
        node = cluster.node_of(pause.client)
        node.kill()
    assert min(await _event_ends(crowd, pause)) >= LEAST_FOR_A_FINISH
    await start_again(node)


async def node_killed_between_storing_a_round_s_last_finish_and_publishing_it(cluster, crowd):
    async with crowd.paused_at("last pour of a round") as pause:
        cluster.doom_file.write_text(pause.game)
        node = cluster.node_of(pause.client)
        viewers = [client for client in crowd.clients if pause.code in client.events]
        cut_off = [viewer for viewer in viewers if viewer.url == node.ws_url]
        for viewer in cut_off:
            viewer.may_connect.clear()
    await until(lambda: node.process.poll() == -signal.SIGKILL)
    cluster.doom_file.unlink()
    await until(lambda: any(has_ended(viewer.events[pause.code], 1) for viewer in viewers))
    assert pause.client.games[pause.game]["status"] == "playing"
    for viewer in cut_off:
        viewer.may_connect.set()
    assert min(await _event_ends(crowd, pause)) >= LEAST_FOR_A_FINISH
    await start_again(node)


async def every_node_killed_in_mid_round(cluster, crowd):
    async with crowd.paused_at("mid-round") as pause:
        for node in cluster.nodes:
            node.kill()
    await asyncio.gather(*map(start_again, cluster.nodes))
    assert min(await _event_ends(crowd, pause)) >= LEAST_FOR_A_FINISH


async def every_node_down_when_a_round_s_time_runs_out(cluster, crowd):
    async with crowd.paused_at("round that runs out") as pause:
        event = pause.client.events[pause.code]
        left_ms = event["ends_at"] - (await pause.client.ask("ping"))["now"]
        for node in cluster.nodes:
            node.kill()
    await asyncio.sleep(left_ms / 1000)
    await asyncio.gather(*map(start_again, cluster.nodes))
    assert (await _event_ends(crowd, pause))[-1] < LEAST_FOR_A_FINISH


async def rolling_restart_in_mid_race(cluster, crowd):
    async with crowd.paused_at("mid-race") as pause:
        for node in cluster.nodes:
            await pause.client.until(lambda: pause.client.socket)
            here = [client for client in crowd.clients if client.socket and client.url == node.ws_url]
            seen = [len(client.close_codes) for client in here]
            await asyncio.to_thread(node.stop)
            assert node.process.returncode == 0
            await start_again(node)
            codes = {code for client, count in zip(here, seen, strict=True) for code in client.close_codes[count:]}
            assert codes == {1012}
    await _race_ends(crowd, pause.code)


async def pub_sub_cut_during_the_last_pour(cluster, crowd):
    async def subscribers():
        return len(await cluster.tell_redis("CLIENT LIST", "TYPE", "pubsub"))

    async def all_subscribed():
        return await subscribers() == len(cluster.nodes)

    await until(all_subscribed)
    async with crowd.paused_at("last pour") as pause:
        # At once, since a node that is refused a subscription in between hangs up by itself.
        _, cut = await cluster.tell_redis_at_once(
            ("ACL", "SETUSER", "default", "-subscribe"), ("CLIENT", "KILL", "TYPE", "pubsub")
        )
        assert cut == len(cluster.nodes)
    await _race_ends(crowd, pause.code)
    assert await subscribers() == 0
    await cluster.tell_redis("ACL", "SETUSER", "default", "+subscribe")
    await eventually(all_subscribed, REDIS_RECOVERY_S)


async def _without_redis(cluster, crowd, take_away, bring_back):
    async with crowd.paused_at("mid-race") as pause:
        take_away()
    visitor = crowd.client(0)
    asked = asyncio.gather(visitor.ask("leaderboard"), visitor.ask("live"))
    await until(lambda: visitor.busy["leaderboard"])
    await _race_ends(crowd, pause.code)
    async with opened(cluster.location) as db:
        results = len(await until(lambda: db.rows("SELECT 1 FROM results")))
    await asyncio.to_thread(bring_back)
    async with asyncio.timeout(REDIS_RECOVERY_S):
        assert (await asked)[0]["total"] >= results
        for fan in crowd.fans:
            await fan.until(lambda fan=fan: fan.boards.get("day", {}).get("total", 0) >= results)
    await visitor.close()


async def redis_restarted_empty(cluster, crowd):
    await _without_redis(cluster, crowd, cluster.redis.kill, cluster.redis.start)


async def redis_frozen(cluster, crowd):
    await _without_redis(cluster, crowd, cluster.redis.freeze, cluster.redis.thaw)


async def _without_postgres(cluster, crowd, moment, take_away):
    async with crowd.paused_at(moment):
        await asyncio.to_thread(take_away)
    await _writes_are_refused(crowd)
    assert await _readiness(cluster) == {503}
    await start_again(cluster.postgres)
    await _play_goes_on(crowd)
    assert await _readiness(cluster) == {200}


async def postgres_restarted(cluster, crowd):
    await _without_postgres(cluster, crowd, "last pour", cluster.postgres.stop)


async def postgres_crashed(cluster, crowd):
    await _without_postgres(cluster, crowd, "mid-race", cluster.postgres.crash)


async def postgres_frozen(cluster, crowd):
    async with crowd.paused_at("last pour") as pause:
        with cluster.postgres.frozen():
            pause.go_on.set()
            await _writes_are_refused(crowd, times=3)
    await _play_goes_on(crowd)


async def sqlite_locked_by_another_process(cluster, crowd):
    with closing(sqlite3.connect(cluster.location, timeout=PATIENCE_S, check_same_thread=False)) as intruder:
        async with crowd.paused_at("last pour"):
            await asyncio.to_thread(intruder.execute, "BEGIN IMMEDIATE")
        await _writes_are_refused(crowd, times=5)
    await _play_goes_on(crowd)


async def disk_full(cluster, crowd):
    def empty_the_log():
        """Its file would otherwise have room for a while longer."""
        with closing(sqlite3.connect(cluster.location, timeout=PATIENCE_S)) as other:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    async def none_is_ready():
        return await _readiness(cluster) == {503}

    async with crowd.paused_at("mid-race") as pause:
        await asyncio.to_thread(empty_the_log)
        with cluster.disk.full(cluster.nodes):
            pause.go_on.set()
            await _writes_are_refused(crowd)
            await until(none_is_ready)
    await _play_goes_on(crowd)
    assert await _readiness(cluster) == {200}


async def solver_worker_killed(cluster, crowd):
    async with crowd.paused_at("countdown") as pause:
        for node in cluster.nodes:
            (worker,) = await until(lambda node=node: children_of(node.process))
            os.kill(worker, signal.SIGKILL)
            await until(lambda node=node, worker=worker: set(children_of(node.process)) - {worker})
    await _race_ends(crowd, pause.code)


async def one_player_through_two_nodes(cluster, crowd):
    one = crowd.client(0)
    game = await one.ask("play", size="hard")
    tabs = one, crowd.client(1, one.token)
    await tabs[1].ask("resume", game=game["game"])
    for _ in range(15):
        # Two different pours with one number: one is stored, and the other is refused.
        moves = legal_pours(parse_board(game["tubes"]))[:2]
        replies = await asyncio.gather(
            *(
                tab.request("pour", game=game["game"], seq=game["seq"] + 1, src=src, dst=dst)
                for tab, (src, dst) in zip(tabs, moves, strict=True)
            )
        )
        assert sorted(reply.get("code", "") for reply in replies) == ["", "stale_seq"]
        winner = [reply["t"] for reply in replies].index("game")
        game = replies[winner]
        crowd.notes.answered[game["game"]][game["seq"]] = "pour", moves[winner], game
        await tabs[1 - winner].ask("resume", game=game["game"])
        game, _ = await asyncio.gather(*(crowd.act(tab, game, "undo") for tab in tabs))

    # In a race too, and with the pour that wins it.
    async with crowd.paused_at("last pour") as pause:
        twin = crowd.client(cluster.urls.index(pause.client.url) + 1, pause.client.token)
        game = await twin.ask("resume", game=pause.game)
    assert (await crowd.act(twin, game, "pour", pause.move))["status"] == "won"
    await _race_ends(crowd, pause.code)
    for tab in (*tabs, twin):
        await tab.close()


ON_ANY_ENGINE = (
    node_killed_in_a_lobby,
    node_killed_in_a_countdown,
    node_killed_in_mid_race,
    node_killed_between_storing_a_finish_and_publishing_it,
    every_node_killed_in_a_countdown,
    node_killed_in_an_event_s_countdown,
    node_killed_between_storing_a_round_s_last_finish_and_publishing_it,
    every_node_killed_in_mid_round,
    every_node_down_when_a_round_s_time_runs_out,
    rolling_restart_in_mid_race,
    pub_sub_cut_during_the_last_pour,
    redis_restarted_empty,
    redis_frozen,
    solver_worker_killed,
    one_player_through_two_nodes,
)
FAULTS = {
    "sqlite": (*ON_ANY_ENGINE, sqlite_locked_by_another_process, disk_full),
    "postgres": (*ON_ANY_ENGINE, postgres_restarted, postgres_crashed, postgres_frozen),
}
