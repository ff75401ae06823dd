"""Steps that the tests of the page's events share."""

from playwright.async_api import expect

from tests.web.tab import PHONE

COUNTDOWN_MS = 3000


async def make_event(host, *rounds, **settings):
    settings = {"name": "Friday fun", "round_s": 600, "break_s": 600} | settings
    return (await host.ask("event_create", rounds=list(rounds or ["easy"]), **settings))["event"]


async def join_by_phone(visit, server, code, nickname, **options):
    tab = await visit(server, f"/e/{code}", **PHONE | options)
    await tab.page.get_by_label("Nickname").fill(nickname)
    await tab.button("Join").click()
    await expect(tab.button("Join")).to_have_count(0)
    return tab


async def joined(guest, server, code, nickname):
    wire = await guest(server)
    await wire.ask("event_join", event=code, nickname=nickname)
    return wire


async def entrant_id(host, code, nickname):
    entrants = (await host.ask("event_entrants", event=code))["entrants"]
    return next(each["player"]["id"] for each in entrants if each["player"]["name"] == nickname)


async def deal(server, host, code, number=1):
    """Begin a round, and skip its countdown."""
    if number == 1:
        await host.ask("event_start", event=code)
    else:
        await host.ask("event_end_break", event=code, round=number - 1)
    server.advance(COUNTDOWN_MS)
    await host.told("event", event=code, state="running", round=number)


async def board_of(wire, code, number=1):
    return await wire.push("game", event=code, round=number)


async def sum_lines(tab):
    """How my points came about, as (words, figure) pairs."""
    return [tuple(line.split("\n")) for line in await tab.page.locator(".sum > div").all_inner_texts()]


async def downloaded(tab, button):
    async with tab.page.expect_download() as download:
        await tab.button(button).click()
    file = await download.value
    return file.suggested_filename, (await file.path()).read_text(encoding="utf-8-sig")
