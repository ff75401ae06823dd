"""Making an event, running it from the page, and finding it again."""

import asyncio
import csv
import time
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.web.events import board_of, deal, downloaded, entrant_id, join_by_phone, joined, make_event
from tests.web.screens import LONG_NAMES
from tests.web.tab import PHONE
from tests.web.test_ways_in import NOTE_FRAMES

pytestmark = pytest.mark.asyncio(loop_scope="session")

MINUTE_MS, DAY_MS = 60_000, 86_400_000


def listed(tab):
    return tab.page.locator(".entrants b")


async def create(tab):
    await tab.button("Create the event").click()
    await tab.sees("Join with the code")
    return tab.path.split("/")[2]


@pytest.mark.slow
async def test_a_host_makes_an_event_runs_it_and_saves_the_results(server, visit, guest):
    tab = await visit(server)
    await tab.link("Events").click()
    await tab.link("Host an event").click()
    await tab.page.get_by_label("Name", exact=True).fill("Class 4")
    await tab.page.get_by_label("Custom").check()
    await tab.button("Drop the last").click()
    await tab.page.get_by_label("Round 2").select_option("easy")
    await tab.page.get_by_label("Seconds per round").fill("500")
    code = await create(tab)
    sums, rude = await joined(guest, server, code, "=1+1"), await joined(guest, server, code, "Rude")
    await joined(guest, server, code, "Silly")
    await sums.told("event", name="Class 4", rounds=["easy", "easy"], round_s=500, break_s=20)

    await tab.button("Remove Rude").click()
    await tab.answer("Rude leaves the standings", "Remove")
    await rude.push("event", removed=True)
    await tab.button("Rename Silly").click()
    await tab.page.keyboard.type("=1+1\n")
    await expect(tab.dialog).to_contain_text("has that nickname")
    await tab.dialog.get_by_label("Nickname").fill("Sam")
    await tab.answer("Rename", "Save")
    await expect(listed(tab)).to_have_text(["Sam", "Rude", "=1+1"])
    await tab.button("Lock entry and nicknames").click()
    await sums.push("event", locked=True)
    await tab.button("Pause at the break").click()
    await tab.button("Start").click()
    await sums.push("event", state="countdown")
    server.advance(3000)
    await sums.finish(await board_of(sums, code))
    await tab.sees("1 finished")
    await tab.button("End round 1").click()
    await tab.answer("End round 1 now?", "End the round")
    await tab.sees("Paused before round 2")
    await tab.button("Start round 2").click()
    await sums.push("event", state="countdown", round=2)
    server.advance(3000)
    await tab.sees("0 finished")
    await tab.button("End the event").click()
    await tab.answer("End this event now?", "End it")

    name, text = await downloaded(tab, "Save as CSV")
    cells = [cell for row in csv.reader(text.splitlines()) for cell in row]
    assert name.endswith(".csv")
    assert {"'=1+1", "Sam"} <= set(cells)
    await tab.button("Run it again").click()
    await expect(tab.button("Start")).to_be_visible()
    assert tab.path == f"/e/{(await sums.push('event', lambda frame: 'again' in frame))['again']}/host"
    await tab.sees("2 players")


@pytest.mark.slow
async def test_a_link_makes_a_phone_a_host_who_can_find_one_player_in_a_crowd(server, visit, guest):
    host = await guest(server)
    code = await make_event(host)
    for number in range(21):
        await joined(guest, server, code, f"Player {number}")
    desk = await visit(server, f"/e/{code}/host", player=host)
    await desk.button("Add a host").click()
    link = await desk.page.locator(".invite code", has_text="#").inner_text()
    path = link[link.index("/e/") :]
    # Its maker may try it without using it up.
    await desk.open(path)

    phone = await visit(server, f"/e/{code}/host", **PHONE)
    await expect(phone.heading).to_have_text("You are not a host")
    await phone.go(path)
    await phone.sees("1–20 of 21")
    assert phone.path == f"/e/{code}/host"
    await phone.button("Show more").click()
    await phone.button("Remove Player 0").click()
    await phone.answer("Remove this player?", "Remove")
    await expect(phone.page.locator(".entrants .out")).to_contain_text("Player 0 removed")
    await phone.page.get_by_label("Find a player").fill("r 17")
    await expect(listed(phone)).to_have_text(["Player 17"])
    await (await visit(server, path)).sees("wrong, used or expired")

    # A question is withdrawn when another host acts first.
    await phone.button("Call off").click()
    await deal(server, host, code)
    await expect(phone.dialog).to_have_count(0)


@pytest.mark.slow
async def test_a_weekly_event_keeps_the_host_s_time_and_reaches_the_group(server, visit, guest):
    host, member = await guest(server), await guest(server)
    group = (await host.ask("group_create", name="Office"))["group"]
    await member.ask("group_join", group=group)
    home = await visit(server, player=member, **PHONE)
    tab = await visit(server, f"/group/{group}", player=host, timezone_id="Asia/Tokyo")
    await tab.link("Host an event").click()
    await tab.page.get_by_label("Name", exact=True).fill("Lunch race")
    await tab.page.get_by_label("Quick").check()
    await tab.page.get_by_label("At a set time").check()
    today = host.welcome["day"]
    await tab.page.get_by_label("Date and time").fill(f"{today}T20:30")
    await tab.page.get_by_label("Repeat").select_option("weekly")
    await tab.button("Create the event").click()
    await tab.sees("That start time has already passed.")
    await tab.page.get_by_label("Date and time").fill(f"{today}T21:30")
    code = await create(tab)
    start = datetime.fromisoformat(f"{today}T12:30").replace(tzinfo=UTC).timestamp() * 1000
    assert (await host.ask("watch", event=code))["scheduled_at"] == start
    name, text = await downloaded(tab, "Add to calendar")
    assert name.endswith(".ics")
    assert all(part in text for part in ("Asia/Tokyo", "FREQ=WEEKLY", f"/e/{code}"))

    await expect(home.news).to_contain_text("Lunch race starts in 29:")
    await home.open(f"/group/{group}")
    await home.page.get_by_role("link", name="Lunch race").click()
    await home.page.get_by_label("Nickname").fill("Mo")
    await home.button("Join").click()
    await home.sees("You’re in, Mo")
    server.advance(30 * MINUTE_MS)
    await expect(home.tubes.first).to_be_visible()
    for number in (1, 2, 3):
        if number > 1:
            await deal(server, host, code, number)
        await host.ask("event_end_round", event=code, round=number)
    await home.link("Go to the next one").click()
    await expect(home.page.get_by_label("Nickname")).to_have_value("Mo")
    await home.sees("Starts in 6 days")
    await home.open("/e")
    await expect(home.page.locator(".entry")).to_contain_text(["and then weekly", "joined"])


async def test_a_start_time_that_the_clocks_skip_is_refused_and_not_moved(server, visit, guest):
    host = await guest(server)
    tab = await visit(server, "/host", player=host, timezone_id="Europe/Paris")
    await tab.page.get_by_label("At a set time").check()
    await tab.page.get_by_label("Date and time").fill("2027-03-28T02:30")
    await tab.button("Create the event").click()
    await tab.sees("The clocks skip 02:30 on that day.")
    await tab.page.get_by_label("Date and time").fill("2027-03-28T03:30")
    start = datetime(2027, 3, 28, 1, 30, tzinfo=UTC).timestamp() * 1000
    assert (await host.ask("watch", event=await create(tab)))["scheduled_at"] == start


async def test_made_up_names_are_chosen_at_the_start_or_with_one_press_and_only_hosts_see_what_was_typed(server, visit):
    desk = await visit(server, "/host", **PHONE)
    await desk.page.get_by_label("Made-up names only").check()
    code = await create(desk)
    door = await visit(server, f"/e/{code}", **PHONE)
    await door.sees("You get a made-up nickname.")
    await expect(door.page.get_by_label("Nickname")).to_be_hidden()

    await desk.button("Let players choose names").click()
    await door.page.get_by_label("Nickname").fill("Sam smells")
    await door.button("Join").click()
    wall = await visit(server, f"/e/{code}/screen", beside=desk)
    await wall.sees("Sam smells")
    await desk.button("Made-up names only").click()
    await desk.sees("Typed “Sam smells”")
    made_up = await listed(desk).inner_text()
    await expect(door.heading).to_have_text(f"You’re in, {made_up}")
    await expect(door.toast).to_have_text(f"Your nickname is now {made_up}.")
    await expect(door.button("Change nickname")).to_have_count(0)
    await wall.sees(made_up)
    assert "smells" not in await wall.page.content()
    await desk.button("Let players choose names").click()
    await expect(door.heading).to_have_text("You’re in, Sam smells")


@pytest.mark.slow
async def test_a_host_renames_one_who_left_undoes_a_removal_and_still_acts_after_the_end(server, visit, guest):
    host = await guest(server)
    code = await make_event(host, "easy", "easy")
    gone, stayer = await joined(guest, server, code, LONG_NAMES[0]), await joined(guest, server, code, "Bo")
    await gone.ask("event_leave", event=code)
    phone = await join_by_phone(visit, server, code, "Fox")
    desk = await visit(server, f"/e/{code}/host", player=host, **PHONE)
    await expect(desk.page.locator(".entrants .out")).to_contain_text(f"{LONG_NAMES[0]} left")
    name, row = await listed(desk).last.bounding_box(), await desk.page.locator(".entrants .out").bounding_box()
    assert name["x"] + name["width"] <= row["x"] + row["width"] <= PHONE["viewport"]["width"]
    await desk.button(f"Rename {LONG_NAMES[0]}").click()
    await desk.page.keyboard.type("Wren\n")
    await expect(listed(desk)).to_have_text(["Wren", "Fox", "Bo"])

    await desk.button("Remove Fox").click()
    await desk.answer("You can undo this", "Remove")
    await expect(phone.heading).to_have_text("The host has removed you")
    await deal(server, host, code)
    await desk.button("Let back in: Fox").click()
    await desk.answer("Let this player back in?", "Allow")
    await phone.shows((await board_of(stayer, code))["tubes"])

    await host.ask("event_end", event=code)
    await expect(desk.button("Run it again")).to_be_visible()
    await desk.button("Rename Fox").click()
    await desk.page.keyboard.type("Vixen\n")
    await expect(phone.page.locator(".eyebrow")).to_have_text("Friday fun · Vixen")
    await desk.button("Remove Bo").click()
    await desk.answer("Remove this player?", "Remove")
    await expect(phone.page.locator(".ranks bdi")).to_have_text(["Vixen"])
    await desk.button("Run it again").click()
    await expect(desk.button("Start")).to_be_visible()
    assert await stayer.reason("event_join", event=desk.path.split("/")[2]) == "removed_from_event"


@pytest.mark.slow
async def test_the_list_of_a_thousand_is_read_once_a_second_at_most_and_searched_in_the_page(server, visit, guest):
    host = await guest(server)
    code = await make_event(host)
    began = time.monotonic()
    desk = await visit(server, f"/e/{code}/host", player=host, before=NOTE_FRAMES, **PHONE)

    async def come(number):
        await (await joined(guest, server, code, f"Zoé {number:03}")).close()

    for first in range(0, 1000, 50):
        await asyncio.gather(*map(come, range(first, first + 50)))
    await desk.sees("1–20 of 1,000")
    count_reads = "sent.filter(frame => frame.includes('event_entrants')).length"
    assert 1 < (reads := await desk.page.evaluate(count_reads)) <= time.monotonic() - began + 1
    await desk.page.get_by_label("Find a player").fill("zoe 007")
    await expect(listed(desk)).to_have_text(["Zoé 007"])
    assert await desk.page.evaluate(count_reads) == reads
    await host.ask("event_rename", event=code, player=await entrant_id(host, code, "Zoé 007"), nickname="Bond")
    await desk.page.get_by_label("Find a player").fill("")
    await expect(listed(desk).first).to_have_text("Bond")


async def test_a_group_s_owner_takes_a_member_s_events_off_its_list(server, visit, guest):
    owner, member = await guest(server), await guest(server)
    group = (await owner.ask("group_create", name="Class"))["group"]
    await member.ask("group_join", group=group)
    past, coming = [await make_event(member, name=name, group=group) for name in ("Old", "New")]
    await member.ask("event_join", event=past)
    await deal(server, member, past)
    await member.ask("event_end", event=past)
    theirs = await visit(server, f"/group/{group}", player=member)
    await expect(theirs.page.locator(".entry")).to_contain_text(["New", "Old"])
    tab = await visit(server, f"/group/{group}?manage", player=owner, **PHONE)
    for name in ("Old", "New"):
        await tab.button(f"Take off: {name}").click()
        await tab.answer(f"{name} goes on for those who have its code", "Take off")
        await expect(tab.button(f"Take off: {name}")).to_have_count(0)
    await expect(theirs.page.locator(".entry")).to_have_count(0)
    assert (await member.ask("watch", event=coming))["state"] == "lobby"
