"""Friends, under Textual's pilot."""

from prism_cli.friends import destinations as to
from prism_cli.games import destinations as to_games
from prism_cli.groups import destinations as to_groups
from prism_cli.races import destinations as to_races
from tests.support.friends import friends, notices
from tests.support.play import THINKING_MS, finish_by_hand, finish_steadily, play_daily


async def befriend(ada, *others):
    for other in others:
        await ada.client.friend_add(other.player["id"])
        await other.ask("friend_add", player=ada.client.player.id)
    await ada.client.notices_read([each.notice for each in (await ada.client.notices()).notices])


async def test_an_invitation_waits_for_a_timed_game_and_its_race_leaves_a_score(server, screens, guest):
    bo = await guest(server, name="[red]Bo")
    async with screens(server, to_games.Play()) as ada:
        await ada.sees("Fewest")
        await befriend(ada, bo)
        places = await ada.tube_places()
        code = (await bo.ask("race_create", size="easy"))["race"]
        await bo.ask("race_ready", race=code)
        await bo.ask("invite", player=ada.client.player.id, race=code)
        await ada.sees("After this game: [red]Bo invites you to a race.")
        await ada.press("exclamation_mark")
        assert await ada.tube_places() == places
        assert ada.client.seat is None

        await ada.press("escape")
        await ada.sees("Press ! to join: [red]Bo invites you", "Race (1)")
        await ada.press("exclamation_mark")
        await ada.sees("(you) · ready")
        server.advance(3000)
        await ada.sees("Moves 0")
        server.advance(THINKING_MS)
        await ada.sort()
        await bo.ask("race_resign", race=code)
        await ada.sees("You lead 1–0. Press Enter for a rematch.")
        await ada.press("enter")
        await ada.sees("Waiting for [red]Bo to accept the rematch")


async def test_race_lists_requests_and_friends_each_with_one_action(server, screens, guest):
    bo, cy = await guest(server, name="Bo"), await guest(server, name="Cy")
    await play_daily(cy, server)
    async with screens(server) as ada:
        await befriend(ada, cy)
        await bo.ask("friend_add", player=ada.client.player.id)
        await ada.sees("Bo asks to be your friend. Press r.", "Race (1)")
        await ada.press("r")
        await ada.sees("Accept", "online, played today", "Race a bot")
        await ada.until(lambda: ada.client.latest_notices.unread == 0)
        await ada.press("enter")
        await ada.until(lambda: ada.text.count("Race now") == 2 and "Accept" not in ada.text)

        # Cy goes to the top, and the cursor stays on Bo.
        await bo.close()
        await ada.sees("offline", "Begin a duel")
        await ada.press("enter")
        await ada.sees("Duel with Bo: medium")
        await ada.press("escape")
        await ada.sees("Finish the duel")
        await ada.press("down", "enter")
        await ada.sees("You have invited Cy.", "(you) · host · ready", "Press + to invite")
        (invitation,) = await notices(cy, "invite")
        await cy.ask("notice_dismiss", notice=invitation["notice"])
        await ada.sees("Cy declined your invitation.")
        await ada.press("plus")
        await ada.sees("Invite whom?")
        await ada.press("2")
        await ada.sees("You have invited Bo, who is offline.")


async def test_a_lost_duel_leads_to_the_next(server, screens, guest):
    bo = await guest(server, name="Bo")
    async with screens(server) as ada:
        await befriend(ada, bo)
        await finish_by_hand(bo, await bo.ask("duel", player=ada.client.player.id, size="easy"), server)
        await ada.sees("Bo awaits your turn in a duel. Press r.")
        await ada.press("r")
        await ada.sees("Answer the duel")
        await ada.press("enter")
        await ada.reads("you have one try")
        await ada.press("enter")
        await ada.sees("Bo (replay)")
        server.advance(3000)
        await ada.sees("Moves 0")
        server.advance(THINKING_MS)
        await ada.sort()
        await ada.sees("Bo leads 1–0. Press Enter for the next duel.", "a Next duel")

        await ada.press("enter")
        await ada.sees("Duel with Bo: medium", "Bo will race your replay")
        assert "Hint" not in ada.text
        server.advance(THINKING_MS)
        await ada.sort()
        await ada.sees("Now it is Bo's turn.", "v Review")
        assert "Link" not in ada.text
        assert len(await notices(bo, "duel")) == 1


async def test_a_replay_makes_a_friend_under_a_real_name(server, screens, guest):
    bo = await guest(server, name="Bo")
    game = await finish_steadily(bo, await bo.ask("play", size="easy"), server)
    async with screens(server, name=None) as earlier:
        made_up = earlier.client.player.name
    async with screens(server, to_games.Play(size="easy"), name=None) as ada:
        await ada.sees("Fewest")
        race = await ada.client.race_ghost(game["game"])
        server.advance(3000)
        ada.app.go(to_games.Resume((await ada.client.wait_for_start(race.race)).game))
        await ada.sees("Bo (replay)", "g Resign")
        assert "Press +" not in ada.text
        await ada.press("g")
        await ada.sees("Resign?")
        await ada.press("y")
        await ada.sees("Press + to add Bo as a friend.")
        await ada.press("plus")
        await ada.sees("Your friends will see this name", made_up)
        await ada.enter("Ada")
        await ada.sees("You have asked Bo")
        await ada.until(lambda: "Press +" not in ada.text)
    assert [each["by"]["name"] for each in await notices(bo, "friend")] == ["Ada"]


async def test_a_link_and_a_group_make_friends_who_show_in_the_days_result(server, screens, guest):
    bo, cy = await guest(server, name="Bo"), await guest(server, name="Cy")
    moves = (await play_daily(bo, server))["moves"]
    code = (await cy.ask("group_create", name="Club"))["group"]
    async with screens(server, to.AddFriend(bo.player["id"])) as ada:
        await ada.sees("Add Bo as a friend")
        await ada.press("enter")
        await ada.sees("has yet to accept")
        await bo.ask("friend_add", player=ada.client.player.id)
        await ada.sees("is now your friend")
        await ada.press("escape")
        await ada.sees("Bo has played today.")
        await ada.press("d")
        await ada.sees("Fewest")
        server.advance(100_000)
        await ada.sort()
        await ada.sees(f"Friends: Bo {moves} moves, you {moves}")

        await ada.client.group_join(code)
        await cy.ask("friend_add", player=ada.client.player.id)
        ada.app.go(to_groups.League(code))
        await ada.sees("1 of 2 played", "Cy (owner)")
        await ada.press("down")
        await ada.sees("Press + to accept: Cy asks to be your friend.")
        await ada.press("plus")
        await ada.sees("You and Cy are friends.")
    assert list(await friends(cy)) == ["Ada"]


async def test_a_challenge_adds_its_sender_before_the_race(server, screens, guest):
    bo = await guest(server, name="Bo")
    game = await finish_by_hand(bo, await bo.ask("play", size="easy"), server)
    async with screens(server, to_races.GhostRace(game["game"])) as ada:
        await ada.sees("+ Add as a friend")
        await ada.press("plus")
        await ada.until(lambda: ada.client.latest_friends.asked)
    assert len(await notices(bo, "friend")) == 1
