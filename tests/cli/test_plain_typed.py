"""The plain client with a person at it, who slips, loses the network and stays up past midnight."""

from prism_cli.platform.profiles import Profile
from tests.cli.command import best_lines

HOUR_MS = 3600_000


async def test_a_daily_asks_first_plays_on_offline_and_is_caught_up_the_next_day(server, relay, start):
    ada = await start(relay, "play", typed=True)
    lines = best_lines((await ada.sees(r"^Board (\S+)"))[1])
    await ada.type(*lines[:3], "r", lines[3], "h", "y", "h", "b")
    await ada.sees("^This takes back your 3 moves.*\nCancelled.\nWith a hint, you rank below")
    await ada.sees("^Board ")
    await ada.sees("^Moves 3 .*\nHint: pour")

    relay.cut(for_good=True)
    await ada.sees("^Connection lost")
    await ada.type(lines[3], "v", "q")
    await ada.sees("^1 move is not saved yet.\n! You are offline")
    assert await ada.finish() == 0
    assert "will be sent when prism next connects" in ada.errors

    relay.mend()
    server.advance(14 * HOUR_MS)
    ada = await start(relay, typed=True)
    await ada.sees("^Finish yesterday's board by .* for a streak of 1")
    await ada.type("y", *lines[4:], "r")
    await ada.sees("^Moves 4 .*\nUnranked: this board's day is over. It counts for your streak until")
    await ada.sees("^Sorted in .*, 1 hint, .*\nPrism Sort")
    await ada.sees("^Playing again is unranked: your first finish stands.")


async def test_a_race_warns_rings_and_says_who_has_gone(server, relay, start, run, guest):
    bo = await guest(server, name="Bo")
    first, *_ = best_lines((await bo.ask("play"))["tubes"])
    await run(relay, "play", lines=[first])
    code = (await bo.ask("race_create"))["race"]
    await bo.ask("race_ready", race=code)
    onlooker = await guest(server)
    await onlooker.ask("watch", race=code)
    await bo.close()
    await onlooker.push("race", lambda race: race["racers"][0]["away"])
    await onlooker.close()

    ada = await start(relay, "race", f"{code[:3]}-{code[3:]}".lower(), typed=True)
    await ada.sees("^Bo invites you .*\nThe race restarts your daily, which is at 1 move")
    await ada.type("y")
    await ada.sees(r"^Lobby 2/2: Bo ready \(away\), .*\nBo is away")
    bo = await guest(server, token=bo.token)
    await ada.sees("^Starting in")
    server.advance(3000)
    await ada.sees("\aGo!")
    await bo.ask("race_resign", race=code)
    await ada.sees("^You win: your rival has resigned")

    rematch = await bo.ask("race_rematch", race=code)
    await ada.sees("^A rematch is on offer")
    await bo.ask("race_leave", race=rematch["race"])
    await ada.sees("^The offer of a rematch has been withdrawn")
    relay.cut(for_good=True)
    await ada.sees("^Connection lost")
    await ada.type("a", "q")
    await ada.sees("^! You are offline")
    assert await ada.finish() == 0


async def test_a_search_offers_a_meeting_and_ends_when_cancelled_elsewhere(server, start, guest):
    bo = await guest(server, name="Bo")
    await bo.ask("race_find", size="hard")
    ada = await start(server, "race", "--quick", typed=True)
    await ada.sees("^Looking")
    server.advance(10_000)
    await ada.sees("^Someone else is waiting, .* fresh hard board: type m")
    await bo.ask("race_cancel")
    await ada.type("m")
    await ada.sees("^Looking for a rival on a fresh hard board")
    await ada.type("s")  # Answered after the search has begun.
    await ada.sees("^! No rival")
    await (await guest(server, token=Profile("default").tokens(server.url)[0])).ask("race_cancel")
    await ada.sees("^The search was cancelled on another device")
    assert await ada.finish() == 0


async def test_a_watcher_gives_up_the_day_on_show_and_hears_its_player_go(server, start, guest):
    server.set_time("2027-01-04T23:59:00Z")
    bo = await guest(server, name="Bo")
    ada = await start(server, "watch", (await bo.ask("play"))["game"], typed=True)
    await ada.sees("^The balls are hidden")
    server.advance(120_000)
    await ada.type("reveal")
    await ada.sees("^The board of 2027-01-04 is open to you")
    assert not (await (await guest(server, token=Profile("default").tokens(server.url)[0])).ask("today"))["revealed"]
    await bo.close()
    await ada.sees("^Bo is away")
    await (await guest(server, token=bo.token)).ask("delete_me")
    await ada.sees("^This game has been deleted")


async def test_the_last_member_of_a_group_is_told_that_leaving_deletes_it(server, start, guest):
    phone = await guest(server)
    await phone.ask("group_create", name="Club")
    Profile("default").keep_token(server.url, phone.token)
    ada = await start(server, "group", "leave", "club", typed=True)
    await ada.sees("leaving deletes the group")
    await ada.type("n")
    assert await ada.finish() == 0
    assert len((await phone.ask("account"))["groups"]) == 1
