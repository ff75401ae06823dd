"""Friends, line by line."""

import json

from tests.cli.command import best_lines
from tests.support.friends import friends, notices, race_ghost
from tests.support.play import THINKING_MS, finish_by_hand, play_daily


async def test_commands_add_list_duel_and_block(server, run, start, guest):
    bo = await guest(server, name="Bo B.")
    await play_daily(bo, server)
    asked = await run(None, "--name", "Ada", "--server", f"{server.url}/friend/{bo.player['id']}")
    assert asked.output == "You have asked Bo B. to be your friend.\n"
    assert "Bo B. is not your friend." in (await run(None, "duel", "bo b.", status=1)).errors
    (request,) = await notices(bo)
    await bo.ask("friend_add", player=request["by"]["id"])

    ada = await start(None, "duel", "bo b.", "--size", "easy")
    tubes = (await ada.sees(r"^Board (\S+)"))[1]
    await ada.sees("Bo B. will race your replay")
    server.advance(THINKING_MS)
    await ada.type(*best_lines(tubes))
    await ada.sees("Now it is Bo B.'s turn")
    assert "Challenge:" not in ada.output
    (duel,) = await notices(bo, "duel")
    await finish_by_hand(bo, (await race_ghost(bo, duel, server))[1], server)
    await ada.sees("Bo B. won your duel.")
    await ada.type("friends")
    await ada.sees(r"online, is now your friend +0–1 +prism friends invite 'Bo B.'")
    assert await ada.finish() == 0

    top = json.loads((await run(None, "top", "--friends", "--json")).output)
    assert (top["members"], [row["player"]["name"] for row in top["rows"]]) == (2, ["Bo B."])
    await run(None, "friends", "block", f"{server.url}/player/{bo.player['id']}")
    assert await friends(bo) == {}
    assert (await run(None, "friends", "unblock", "Bo B.")).output == "Bo B. is no longer blocked.\n"


async def test_a_person_names_themselves_invites_and_is_invited(server, start, guest):
    bo = await guest(server, name="Bo")
    ada = await start(server, typed=True)
    await ada.sees("Type p for today's board")
    await ada.type("+ Bo")
    await ada.sees("Type your own name")
    await ada.type("Bo", "Ada")
    await ada.sees(r"^! .*\n(.*\n)*You have asked Bo")
    (request,) = await notices(bo)
    await bo.ask("friend_add", player=request["by"]["id"])
    await ada.sees("Bo is now your friend.")

    await ada.type("invite Bo")
    await ada.sees("You have invited Bo.")
    await bo.ask("notice_dismiss", notice=(await notices(bo, "invite"))[0]["notice"])
    await ada.sees("Bo declined your invitation.")
    code = (await bo.ask("race_create", size="easy"))["race"]
    await bo.ask("race_ready", race=code)
    await bo.ask("invite", player=request["by"]["id"], race=code)
    await ada.sees("Bo invites you to a race. Type ! to join,")
    await ada.type("!")
    await ada.sees("Starting in")
    server.advance(3000)
    await ada.sees("Go!")
    await bo.ask("race_resign", race=code)
    await ada.sees("You lead 1–0.")
