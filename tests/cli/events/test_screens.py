"""Events in the full-screen game, under Textual's pilot."""

import pytest

from prism_cli.events import destinations as to_events
from tests.cli.command import best_pours
from tests.cli.events.rooms import board, count_down, entrant, make, reaches, sort
from tests.cli.screens import balls_of, balls_on_screen


@pytest.mark.slow
async def test_a_player_goes_from_a_code_to_the_podium_and_on_to_the_next_lobby(server, screens, client):
    host, bo = await client(server), await client(server, name="[red]Bo")
    code = await make(host, ["easy", "expert"], players=[bo])
    async with screens(server) as ada:
        await ada.sees("Race")
        await ada.press("r", "3")
        await ada.enter(code.lower())
        await ada.enter("[red]Bo")
        await ada.until(lambda: any("has that nickname" in note.message for note in ada.app._notifications))
        await ada.enter("Countess")
        await ada.sees("You are in, as Countess.", "2 players", "[red]Bo", "Waiting for the host")
        await host.event_start(code)
        await count_down(server, host, code, 1)
        await sort(bo, await board(bo, code))
        await ada.sees("Fewest", "left, 2nd of 2")
        assert "Hint" not in ada.text
        server.advance(30_000)
        await ada.pour(*best_pours(ada.tubes))
        await ada.sees("Round 1 of 2 is over", "1,000 less", "behind [red]Bo.", "[red]Bo won the round")

        await host.event_end_break(code, 1)
        await count_down(server, host, code, 2)
        await ada.sees("Round 2 of 2: expert", "12(=)", "q Quit")
        assert balls_on_screen(ada) == balls_of(ada.tubes)
        await ada.press("escape")
        await ada.sees("This round", "to go", "press b")
        await ada.press("b")
        await ada.sees("Fewest")
        await host.event_end_round(code, 2)
        await ada.sees("Event over.", "1st", "2nd", "Countess (you)", "You came 2nd of 2", "not sorted")

        again = (await host.event_again(code)).event
        await ada.sees(again, "You are in, as Countess.")
        await host.event_start(again)
        await count_down(server, host, again, 1)
        await ada.sees("Fewest")
        await host.event_remove(again, entrant(ada.client, again))
        await ada.sees("The host has removed you")
        assert "Join" not in ada.text


@pytest.mark.slow
async def test_a_host_makes_an_event_runs_it_and_saves_it(server, screens, client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with screens(server, to_events.EventList()) as host:
        await host.sees("None is coming")
        await host.press("h")
        await host.sees("Classic")
        await host.press("2")
        await host.sees("Create it")
        await host.press("3")
        await host.enter("easy, daily, daily")
        await host.sees("easy, 2 the daily")
        await host.press("1")
        await host.until(lambda: any("Only one round" in note.message for note in host.app._notifications))
        await host.sees("Create it")
        await host.press("3")
        await host.enter("easy easy")
        await host.sees("2 easy")
        await host.press("1")
        await host.sees("0 players", "█████", "s Start", "q Quit")
        code = host.app.screen.event.event
        assert f"/e/{code}" in host.text
        bo, rude = await client(server), await client(server)
        await bo.event_join(code, nickname="Bo")
        await rude.event_join(code, nickname="Rude")
        await host.sees("Rude · Bo")
        await host.press("s")
        await count_down(server, bo, code, 1)
        await host.sees("0 of 2 have sorted it", "e End round", "q Quit")
        await host.press("p", "t")
        await host.sees("Rude", "x Remove")
        await host.press("t")
        await host.until(lambda: "R1" in host.text and host.text.index("Bo") < host.text.index("Rude"))
        await sort(rude, await board(rude, code))
        await host.until(lambda: host.text.index("Rude") < host.text.index("Bo"))
        await host.press("x")
        await host.sees("Remove Rude?")
        await host.press("y")
        await host.sees("1 player")
        await host.press("escape", "e")
        await host.sees("End round 1?")
        await host.press("y")
        await host.sees("Paused before round 2.", "p Go on")
        await host.press("m")
        await host.sees("6  End the event")
        await host.press("6")
        await host.sees("End the event?")
        await host.press("y")
        await host.sees("Event over.", "a Again")
        await host.press("m", "2")
        (saved,) = await host.until(lambda: list(tmp_path.glob("*.csv")))
        assert "Bo" in saved.read_text()
        assert "Rude" not in saved.read_text()


async def test_the_first_screen_tells_of_a_groups_event_and_joining_warns_of_a_begun_daily(server, screens, client):
    host = await client(server)
    group = (await host.group_create("Office")).group
    async with screens(server) as ada:
        await ada.client.group_join(group)
        game = await ada.client.play()
        await ada.client.pour(game, *best_pours(game.tubes)[0])
        code = await make(host, ["daily"], group=group, starts_at=host.now() + 600_000)
        await ada.sees("Friday starts in ", "Press e.")
        await ada.press("e")
        await ada.sees(code, "Office")
        await ada.press("enter")
        await ada.reads("It restarts your daily, which is at 1 move")
        await ada.reads("That round's result also appears under your account's name, Ada.")
        await ada.press("escape")
        await ada.sees("0 players", "j Join")
        await host.event_end(code)
        await ada.sees("The event was called off.")
        await ada.press("escape")
        await ada.sees("None is coming")


async def test_a_late_player_gets_the_running_board_and_keeps_their_place_on_leaving_the_page(server, screens, client):
    host = await client(server)
    code = await make(host, players=[host])
    await host.event_start(code)
    await count_down(server, host, code, 1)
    async with screens(server, to_events.JoinEvent(code)) as ada:
        await ada.reads("Round 1 of 2 is under way")
        await ada.press("enter")
        await ada.sees("Fewest")
        nickname = ada.client.latest_event(code).me.player.name
        assert nickname != "Ada"
        await ada.sees(f"Your nickname is {nickname}.")
        await ada.pour(best_pours(ada.tubes)[0])
        await ada.until(lambda: ada.figures()[0] == "1")
        await ada.press("escape", "escape")
        await ada.sees("Friday is under way. Press e.")
        await ada.press("e")
        await ada.sees("joined")
        await ada.press("enter")
        await ada.until(lambda: ada.figures()[:1] == ["1"])
        assert (await reaches(host, code, "running")).players == 2
