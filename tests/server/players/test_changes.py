"""A new name or privacy reaches whatever shows the player, on every node."""

import pytest

from tests.support.play import finish_steadily, own_game, start_race

DAY_MS = 86_400_000


@pytest.fixture
async def viewer(node, make_node, guest):
    """On another node than the players', with no bus between them."""
    return await guest(await make_node())


def names_in(race):
    return [racer["player"]["name"] for racer in race["racers"]]


async def test_a_finished_race_takes_a_new_name(ada, bo, viewer, clock):
    code, _ = await start_race([ada, bo], clock, size="easy")
    await ada.ask("race_resign", race=code)
    assert (await viewer.ask("watch", race=code))["state"] == "finished"
    await ada.ask("rename", name="Adele")
    await viewer.push("race", lambda race: names_in(race) == ["Adele", "Bo"])


async def test_a_ghost_takes_its_player_s_new_name_and_privacy(node, ada, bo, cy, viewer, clock):
    won = await finish_steadily(ada, await ada.ask("play", size="easy"), clock)
    code = (await bo.ask("race_ghost", game=won["game"]))["race"]
    clock.advance(3000)
    await own_game(bo, code)
    for wire in (viewer, cy):
        await wire.ask("watch", race=code)
    await ada.ask("rename", name="Adele")
    await viewer.push("race", lambda race: names_in(race) == ["Bo", "Adele"])
    await viewer.push("game", lambda game: game["player"]["name"] == "Adele", recorded="ghost")
    await ada.ask("set_private", private=True)
    await node.flush()
    clock.advance(2000)
    await cy.push("race", lambda race: race["racers"][1]["moves"] == 1)
    await node.flush(cy)
    assert {game["moves"] for game in cy.pushes("game")} == {0}


async def test_a_followed_player_s_new_name_and_erasure_are_told(ada, viewer):
    await viewer.ask("watch", player=ada.player["id"])
    await viewer.push("tv", following=(await ada.ask("rename", name="Adele"))["player"])
    await ada.ask("delete_me")
    await viewer.push("tv", lambda tv: tv["following"]["name"] == "Deleted player", mode="idle")


async def test_the_live_list_is_true_of_its_players_between_ticks(make_node, guest):
    node = await make_node(tick_s=3600)
    ada, viewer = await guest(node), await guest(node)
    await ada.ask("play", size="easy")
    await node.app.watching.update()
    renamed = (await ada.ask("rename", name="Adele"))["player"]
    assert [game["player"] for game in (await viewer.ask("live"))["games"]] == [renamed]
    await ada.ask("set_private", private=True)
    assert (await viewer.ask("live"))["games"] == []
