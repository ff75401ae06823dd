"""Run with a released commit's library: python old_racer.py SERVER RACE. It prints what it learns, as JSON."""

import asyncio
import json
import sys

from prism_cli.client import Client, RefusedError
from prism_solver import parse_board, solve


async def main(server, code):
    async with Client(server, name="Old hand") as client:
        await client.race_join(code)
        await client.race_ready(code)
        game = await client.wait_for_start(code)
        try:
            await client.pour(game, 0, 0)
        except RefusedError as refusal:
            refused = refusal.code
        for src, dst in solve(parse_board(game.tubes)):
            game = await client.pour(game, src, dst)
        race = await client.wait_for_end(code)
        # Each of these raises if the release cannot read the reply.
        for read in (client.today, client.stats, client.history, client.account, client.export, client.live, client.tv):
            await read()
        learnt = {
            "refused": refused,
            "places": {racer.player.name: racer.place for racer in race.racers},
            "rank": (await client.leaderboard()).me.rank,
            "on_par": (await client.review(game.game)).moves == game.par,
        }
        print(json.dumps(learnt))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
