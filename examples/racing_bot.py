"""A bot that races on a fresh board: python racing_bot.py SERVER [RACE]"""

import asyncio
import sys

from prism_cli.client import Client
from prism_solver import parse_board, solve

THINKING_S = 0.5


async def main(server: str, code: str | None = None) -> None:
    # So that people know what they race, and its results are ranked among bots instead of being held.
    async with Client(server, bot=True) as client:
        race = await (client.race_join(code) if code else client.race_create(size="easy"))
        await client.race_ready(race.race)
        print(f"{client.player.name} is ready in race {race.race}", flush=True)

        game = await client.wait_for_start(race.race)
        assert game.tubes is not None, "a player always sees their own board"
        for src, dst in solve(parse_board(game.tubes)) or []:
            await asyncio.sleep(THINKING_S)
            game = await client.pour(game, src, dst)
        print(f"Sorted in {game.moves} moves; par is {game.par}", flush=True)

        race = await client.wait_for_end(race.race)
        for racer in race.racers:
            print(f"{racer.place}. {racer.player.name}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
