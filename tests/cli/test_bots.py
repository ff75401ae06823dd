"""The house bots, in both clients."""

from prism_cli.platform.links import destination_at
from prism_cli.races import destinations as to
from tests.support.play import THINKING_MS


def test_a_bot_s_address():
    assert destination_at("/bot/4") == to.BotInvitation("medium", 4)
    assert destination_at("/bot/1?size=hard") == to.BotInvitation("hard", 1)
    assert destination_at("/bot/7") == destination_at("/bot/x") == to.Bots()


async def test_a_win_leads_up_the_ladder(server, screens):
    async with screens(server, to.Bots()) as ada:
        await ada.sees("Vega (bot, 2400)", "Takes its time")
        await ada.press("enter")
        await ada.sees("Dodo (bot) 900")
        server.advance(3000)
        await ada.sees("Moves 0", "rated")
        server.advance(THINKING_MS // 2)
        await ada.sort()
        await ada.sees("you came 1st", "Next bot")
        await ada.press("n")
        await ada.sees("You race Zuzu (bot, 1200)")
        await ada.press("enter")
        await ada.sees("Zuzu (bot) 1200")


async def test_a_host_adds_a_bot_on_the_full_screen(server, screens):
    async with screens(server, to.HostRace("easy", seats=3)) as ada:
        await ada.sees("Add a bot")
        await ada.press("b")
        await ada.sees("Add which bot?")
        await ada.press("4")
        await ada.sees("Lumo (bot) 1800 · ready")


async def test_the_plain_client_lists_them_and_seats_them(server, run):
    assert "Dodo (bot, 900)  next" in (await run(server, "bots")).output
    lobby = await run(server, "race", "--size=easy", "--seats=4", lines=["bot 9", "bot 6", "bot", "free vega", "q"])
    for line in ("strength is from 1 to 6", "Vega (bot) ready, Tiko (bot) ready", "(you) ready, Tiko (bot) ready"):
        assert line in lobby.output
