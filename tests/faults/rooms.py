"""The part of the crowd that holds events.

The first round that everyone is to finish has the moments "countdown of a round", "mid-round" and "last pour of a
round". One that is left to the clock has "round that runs out".
"""

import asyncio
from typing import NamedTuple

from prism_solver import parse_board, solve
from tests.faults.event_audit import nickname_of


class Plan(NamedTuple):
    """Each round is a board, and what is to end it: "everyone" finishing, the "host", or the "clock"."""

    round_s: int
    rounds: tuple[tuple[str, str], ...]


# The first room's rounds outlast any fault, so a board that is never dealt holds up the run. A fault may cut the
# second's short.
PLANS = (
    Plan(300, (("easy", "everyone"), ("daily", "host"))),
    Plan(10, (("daily", "host"), ("easy", "clock"))),
)


def has_ended(event, number):
    return event["state"] == "finished" or (event["round"], event["state"] == "break") > (number, False)


class Room:
    """One event, with its host and five players, spread over the nodes."""

    def __init__(self, crowd, node, plan, rng):
        self._crowd, self._notes, self._plan, self._rng = crowd, crowd.notes.events, plan, rng
        self._node, self._code = node, None
        self._clients = [crowd.client(node + seat) for seat in range(6)]
        self._host, self._steady, self._mover, self._slow, self._late, self._rude = self._clients
        # A second device of the steady player, on another node, so that two nodes deal to them at once.
        self._twin = None
        self._entrant_ids = {}
        self._played_a_round = asyncio.Event()

    async def hold_event(self):
        await self._open()
        async with asyncio.TaskGroup() as tasks:
            ending = tasks.create_task(self._end_when_the_crowd_leaves())
            for number, (_, ended_by) in enumerate(self._plan.rounds, 1):
                await self._play_round(number, ended_by)
                self._played_a_round.set()
                await self._host.ask("event_end_break", event=self._code, round=number)
            await self._host.until(lambda: self._host.events[self._code]["state"] == "finished")
            ending.cancel()
        await self._see_the_end()

    async def _open(self):
        host, boards = self._host, [board for board, _ in self._plan.rounds]
        made = await host.ask("event_create", name="Faults", rounds=boards, round_s=self._plan.round_s, break_s=1)
        self._code = code = made["event"]
        host.follow("event", "watch", event=code, screen=True)
        await asyncio.gather(*map(self._join, (self._steady, self._mover, self._slow, self._rude)))
        self._twin = self._crowd.client(self._node + 2, self._steady.token)
        self._clients.append(self._twin)
        await self._join(self._twin)
        # Once removed, they can only watch.
        self._rude.follow("watching", "watch", event=code)
        # So the round on today's board takes over a game that was begun.
        daily = await self._slow.ask("play")
        await self._act(self._slow, daily, "pour", solve(parse_board(daily["tubes"]))[0])
        await host.ask("event_start", event=code)
        self._notes.started.add(code)

    async def _join(self, client):
        """Under the nickname by which the audit knows them."""
        await client.ask("ping")
        reply = await client.request("event_join", event=self._code, nickname=nickname_of(client.player["id"]))
        if client is self._late and reply.get("reason") == "event_over":
            client.follow("event", "watch", event=self._code)
            return
        assert reply["t"] == "event", reply
        self._entrant_ids[client] = reply["me"]["player"]["id"]
        self._notes.joined[self._code].add(client.player["id"])
        client.follow("event", "event_join", event=self._code)

    async def _end_when_the_crowd_leaves(self):
        await self._crowd.leaving.wait()
        await self._played_a_round.wait()
        await self._host.ask("event_end", event=self._code)

    async def _play_round(self, number, ended_by):
        if ended_by == "everyone":
            await self._crowd.reach("countdown of a round", self._steady, self._code)
        finishers = [self._steady, self._mover, self._late]
        async with asyncio.TaskGroup() as tasks:
            all_in = tasks.create_task(self._let_everyone_in(number))
            if ended_by == "everyone":
                finishers.append(self._slow)
            else:
                tasks.create_task(self._never_finish(number, ended_by))
            await asyncio.gather(*(self._finish(player, number, ended_by, all_in) for player in finishers))
            if ended_by == "host":
                await self._host.ask("event_end_round", event=self._code, round=number)
        await self._host.until(lambda: self._is_over(self._host, number))

    async def _let_everyone_in(self, number):
        if number == 1:
            await self._board(self._steady, number)
            await asyncio.gather(self._join(self._late), self._remove_the_rude_one())
        for player in (self._steady, self._twin, self._mover, self._slow, self._late):
            await self._board(player, number)

    async def _remove_the_rude_one(self):
        rude = self._rude
        if game := await self._board(rude, 1):
            await self._act(rude, game, "pour", solve(parse_board(game["tubes"]))[0])
        await self._host.ask("event_remove", event=self._code, player=self._entrant_ids[rude])
        self._notes.removed[self._code].add(rude.player["id"])
        await rude.move_to_next_node()
        assert (await rude.request("event_join", event=self._code))["reason"] == "removed_from_event"

    async def _finish(self, player, number, ended_by, all_in):
        if not (game := await self._board(player, number)):
            return
        has_moments = player is self._steady and ended_by == "everyone"
        *line, last = solve(parse_board(game["tubes"]))
        for index, move in enumerate(line):
            if index == len(line) // 2 and player is self._mover:
                await player.move_to_next_node()
            elif index == len(line) // 2 and has_moments:
                await self._crowd.reach("mid-round", player, self._code, game["game"])
            game = await self._act(player, await self._crowd.dither(player, game, self._rng), "pour", move)
        # After a finish, a round does not wait long for those who have no board.
        await all_in
        if has_moments:
            await player.until(lambda: self._is_over(player, number) or player.events[self._code].get("finished") == 3)
            await self._crowd.reach("last pour of a round", player, self._code, game["game"], last)
        await self._act(player, game, "pour", last)

    async def _never_finish(self, number, ended_by):
        """Sorts a tube and takes it back until the round is over, so that actions are in flight as it closes."""
        player = self._slow
        if not (game := await self._board(player, number)):
            return
        for move in solve(parse_board(game["tubes"])):
            if (game := await self._act(player, game, "pour", move))["sorted"] == 2:
                break
        if ended_by == "clock":
            await self._crowd.reach("round that runs out", player, self._code, game["game"])
        while not self._is_over(player, number):
            await asyncio.sleep(self._rng.uniform(0, 0.15))
            game = await (self._act(player, game, "pour", move) if game["sorted"] < 2 else self._act(player, game))

    async def _act(self, player, game, kind="undo", move=None):
        game = await self._crowd.act(player, game, kind, move)
        self._notes.answered_by[game["game"]][game["seq"]] = (await player.ask("ping"))["now"]
        return game

    def _is_over(self, client, number):
        return self._code in client.events and has_ended(client.events[self._code], number)

    async def _board(self, player, number):
        """None if the round ends before they are dealt one."""

        def dealt():
            games = (game for game in player.games.values() if game.get("event") == self._code)
            return next((game for game in games if game["round"] == number), None)

        await player.until(lambda: dealt() or self._is_over(player, number))
        return dealt()

    async def _see_the_end(self):
        code = self._code
        # A win in time may have been stored after the end. The reader is in no event, so the rest must be pushed it.
        reader = self._crowd.client(self._node)
        version = (await reader.ask("watch", event=code))["version"]
        await reader.close()
        for client in self._clients:
            await client.until(lambda client=client: client.events.get(code, {}).get("version", 0) >= version)
            await client.close()
            self._notes.versions.append(client.event_versions[code])
            for game in client.games.values():
                if "event" in game:
                    self._notes.note_deal(game)
        self._notes.last_seen[code] = [client.events[code] for client in self._clients]
