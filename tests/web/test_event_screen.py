"""An event's screen for the wall."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.play import costly_pour
from tests.support.programs import missing
from tests.support.wire import best_line, eventually
from tests.web.events import entrant_id
from tests.web.screens import LONG_NAMES
from tests.web.tab import PHONE
from tests.web.test_access import AUDIT, AXE

pytestmark = pytest.mark.asyncio(loop_scope="session")

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
ON_TEST_CLOCK = PROJECTOR | {"test_clock": True}
SIZES = [(1920, 1080), (1024, 768), (390, 720), (1280, 720)]
ARABIC = "عبد الرحمن بن محمد"
COUNTDOWN_MS = 3000

# The words and pictures that leave the window or lie on other words. Names are measured by their boxes, which cut them.
MISPLACED = """() => {
    const boxes = [];
    for (const part of document.querySelectorAll(".wall :not(.wall-controls *, .wall-bar *, .ball *)")) {
        if (part.matches("h1, .wall-name, .qr, .rack")) boxes.push([part, part.getBoundingClientRect()]);
        else if (!part.closest("h1")) for (const text of part.childNodes) {
            if (text.nodeType !== Node.TEXT_NODE || !text.data.trim()) continue;
            const range = document.createRange();
            range.selectNode(text);
            for (const box of range.getClientRects()) boxes.push([part, box]);
        }
    }
    const inside = (box) => box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    // A line's box is taller than its letters.
    const cross = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
    const covered = (part, box) =>
        boxes.some(([other, its]) => other !== part && !other.matches(".rack") && cross(box, its));
    return boxes.filter(([part, box]) => !inside(box) || !part.matches(".rack") && covered(part, box))
        .map(([part]) => part.outerHTML.slice(0, 120));
}"""


class Room:
    """An event with its host, its players by nickname, and a tab on its screen."""

    def __init__(self, server, guest, host, code):
        self.server, self.guest, self.host, self.code = server, guest, host, code
        self.players = {}
        self.tab = None

    async def join(self, nickname, **hello):
        self.players[nickname] = await self.guest(self.server, **hello)
        await self.players[nickname].ask("event_join", event=self.code, nickname=nickname)

    async def order(self, t, nickname=None, **fields):
        if nickname:
            fields["player"] = await entrant_id(self.host, self.code, nickname)
        return await self.host.ask(t, event=self.code, **fields)

    async def game(self, nickname, number=1):
        return await self.players[nickname].told("game", event=self.code, round=number)

    async def begin_round(self, number=1):
        await (self.order("event_start") if number == 1 else self.order("event_end_break", round=number - 1))
        self.server.advance(COUNTDOWN_MS)
        await self.host.told("event", state="running", round=number)

    async def finish(self, nickname, number=1):
        await self.players[nickname].finish(await self.game(nickname, number))

    async def go_wrong(self, nickname, number=1):
        """Waste a move, and give the line that did."""
        game = await self.game(nickname, number)
        line = await asyncio.to_thread(costly_pour, game)
        await self.players[nickname].pour(game, *line)
        return line

    async def stop_the_clock(self):
        """From now on only the test moves the wall's time, so that a slow machine misses no act."""
        await self.tab.page.clock.pause_at(await self.tab.page.evaluate("Date.now() / 1000 + 5"))

    def find(self, selector):
        return self.tab.page.locator(selector)

    async def lists(self, part, *nicknames):
        await expect(self.find(f".wall-{part} .wall-name")).to_have_text(list(nicknames))

    async def fits(self):
        async def is_in_place():
            misplaced[:] = await self.tab.page.evaluate(MISPLACED)
            return not misplaced

        misplaced = []
        for width, height in SIZES:
            await self.tab.page.set_viewport_size({"width": width, "height": height})
            try:
                await eventually(is_in_place, seconds=5)
            except TimeoutError:
                pytest.fail(f"out of place at {width} by {height}: {misplaced}")
            assert await self.tab.overflow() == [0, 0]


@pytest.fixture
def open_room(server, guest, visit):
    async def open_room(*nicknames, hosting=False, tab=PROJECTOR, **settings):
        host = await guest(server)
        event = await host.ask("event_create", **{"name": "Cup", "rounds": ["easy", "easy"], "break_s": 600} | settings)
        room = Room(server, guest, host, event["event"])
        for nickname in nicknames:
            await room.join(nickname)
        room.tab = await visit(server, f"/e/{room.code.lower()}/screen", player=hosting and host, **tab)
        return room

    return open_room


async def test_a_bot_is_labelled_in_what_the_wall_shows_and_in_what_it_says(open_room):
    room = await open_room("Ada")
    await room.join("Robo", bot=True)
    await room.lists("arrivals", "Bot: Robo", "Ada")
    await room.begin_round()
    await room.tab.sees("0 of 2 sorted")
    await room.finish("Robo")
    await expect(room.find("#said")).to_have_text("Bot: Robo has sorted it.")


@pytest.mark.slow
async def test_the_wall_follows_an_event_from_its_lobby_to_its_podium_and_on_to_the_next(open_room):
    room = await open_room()
    tab = room.tab
    await tab.sees("Waiting for players")
    await expect(tab.page.get_by_role("img", name=f"QR code of {tab.origin}/e/{room.code}")).to_be_visible()
    await tab.sees(f"{tab.origin.removeprefix('http://')}/e/{room.code}")
    await tab.sees("Only this machine can open the link")
    await expect(tab.button("Start")).to_have_count(0)
    for nickname in ("Ada", "Bo", "<b>Cy</b>"):
        await room.join(nickname)
    await room.lists("arrivals", "<b>Cy</b>", "Bo", "Ada")

    await room.begin_round()
    game = await room.game("Bo")
    await room.players["Bo"].pour(game, *best_line(game)[:2])
    await expect(room.find(".wall-lanes li").first).to_have_text(f"1Bo{game['par'] - 2} to go")
    await room.finish("Ada")
    await room.lists("lanes", "Ada", "Bo", "<b>Cy</b>")
    await room.lists("finishes", "Ada")
    await tab.sees("1 of 3 sorted")
    await expect(room.find(".tube")).to_have_count(0)

    await room.order("event_end_round", round=1)
    await tab.sees("Round 1 goes to Ada")
    await tab.button("Standings").click()
    await expect(room.find(".wall-standings li").first).to_contain_text("Ada")

    await room.begin_round(2)
    await room.finish("Bo", 2)
    await room.finish("Ada", 2)
    await room.finish("<b>Cy</b>", 2)
    await room.lists(
        "steps", *[row["player"]["name"] for row in (await room.host.told("event", state="finished"))["top"]]
    )
    await tab.button("Best solve").click()
    await tab.sees("Round 2 goes to Bo")

    again = (await room.order("event_again"))["event"]
    await tab.sees(f"/e/{again}")
    await expect(room.find(".wall-lobby h2")).to_have_text("3 players")
    assert tab.path == f"/e/{again}/screen"


async def test_a_rush_of_finishes_holds_still_long_enough_to_read(open_room):
    room = await open_room("Ada", "Bo", "Cy", "Idle", tab=ON_TEST_CLOCK)
    await room.begin_round()
    await room.tab.sees("0 of 4 sorted")
    await room.stop_the_clock()
    for count, nickname in enumerate(("Ada", "Bo", "Cy"), 1):
        await room.finish(nickname)
        await room.tab.sees(f"{count} of 4 sorted")
    await room.lists("finishes", "Ada")
    await room.tab.page.clock.run_for(2500)
    await room.lists("finishes", "Cy", "Bo", "Ada")


async def test_a_break_is_planned_to_fit_its_time_and_to_end_on_the_standings(server, visit):
    tab = await visit(server)
    plans = await tab.page.evaluate(
        """async () => {
            const { planBreak } = await import("/app/events/screen/programme.js");
            const full = { winner: {}, steps: Array(30), mistake: {} };
            const times = Array.from({ length: 600 }, (_, index) => (index + 1) * 1000);
            const acts = (...given) => planBreak(...given).map(([act]) => act).join(" ");
            return {
                overrun: times.filter((ms) => [true, false].some((isRepeat) =>
                    planBreak(full, ms, isRepeat).reduce((sum, [, length]) => sum + length, 0) > ms + 1)),
                short: [1000, 9000, 12000, 20000, Infinity].map((ms) => acts(full, ms, false)),
                repeated: [20000, 60000].map((ms) => acts(full, ms, true)),
                lacking: [{ ...full, winner: null }, { ...full, mistake: null }, undefined].map((r) => acts(r, 20000)),
            };
        }"""
    )
    whole = "replay mistake standings"
    assert plans == {
        "overrun": [],
        "short": ["standings", "mistake standings", "replay standings", whole, whole],
        "repeated": ["standings", whole],
        "lacking": ["mistake standings", "replay standings", "standings"],
    }


async def test_todays_board_stays_off_the_wall_even_if_whoever_opened_it_has_sorted_it(open_room):
    room = await open_room("Ada", "Bo", hosting=True, rounds=["daily", "easy"])
    await room.host.finish(await room.host.ask("play"))
    await room.begin_round()
    await room.finish("Ada")
    await room.go_wrong("Bo")
    await room.order("event_end_round", round=1)
    assert (await room.order("event_recap", round=1))["deal"]
    for act, words in {"Best solve": "goes to Ada", "Wrong turn": "1 of 2 went wrong"}.items():
        await room.tab.button(act).click()
        await room.tab.sees(words)
        await room.tab.sees("Today’s board stays hidden")
        await expect(room.find(".board .ball:not(.frosted), .wall-arrow")).to_have_count(0)


async def test_a_name_that_the_host_changes_or_removes_leaves_the_wall_at_once(open_room):
    room = await open_room("Rude", "Ruder", "Ada")
    await room.begin_round()
    await room.finish("Rude")
    await room.finish("Ada")
    await room.lists("lanes", "Rude", "Ada", "Ruder")
    await room.order("event_remove", "Ruder")
    await room.order("event_end_round", round=1)
    await room.tab.button("Best solve").click()
    await room.tab.sees("goes to Rude")
    rude = await entrant_id(room.host, room.code, "Rude")
    await room.host.ask("event_rename", event=room.code, player=rude, nickname="Polite")
    await room.tab.sees("goes to Polite")
    await room.order("event_remove", "Polite")
    await expect(room.find(".wall")).not_to_contain_text(re.compile("Polite|Rude"))
    await room.tab.button("Standings").click()
    await room.lists("standings", "Ada")


@pytest.mark.slow
async def test_the_podium_has_only_those_who_scored_and_shows_the_time_that_broke_a_tie(open_room):
    room = await open_room("Ada", "Bo", "Idle", rounds=["daily"])
    # A board that was seen before scores the same for both.
    for nickname in ("Ada", "Bo"):
        await room.players[nickname].ask("play")
    await room.begin_round()
    await room.finish("Bo")
    room.server.advance(5000)
    await room.finish("Ada")
    await room.order("event_end")
    await expect(room.find(".wall-steps li")).to_have_text(
        [re.compile(rf"{place}200 ptsin \d:\d\d\.\d") for place in ("Bo1", "Ada2")]
    )


async def test_each_step_of_the_podium_holds_the_time_that_broke_a_tie(open_room):
    room = await open_room("Ada", "Bo", "Cy", rounds=["daily"])
    for player in room.players.values():
        await player.ask("play")
    await room.begin_round()
    for nickname in room.players:
        await room.finish(nickname)
    await expect(room.find(".wall-step small")).to_have_count(3)
    for width, height in SIZES:
        await room.tab.page.set_viewport_size({"width": width, "height": height})
        spills = await room.find(".wall-step").evaluate_all("all => all.map(s => s.scrollHeight - s.clientHeight)")
        assert spills == [0, 0, 0], (width, height)


@pytest.mark.slow
async def test_a_break_moves_by_itself_from_the_solve_to_the_wrong_turn_and_the_standings(open_room):
    room = await open_room(
        "Ada", "Bo", "Cy", rounds=["easy"] * 3, tab=ON_TEST_CLOCK | {"reduced_motion": "no-preference"}
    )
    tab = room.tab
    await room.begin_round()
    await room.order("event_end_round", round=1)
    await room.lists("standings", "Ada", "Bo", "Cy")
    await tab.sees("0 of 3 sorted")
    await room.begin_round(2)
    await room.finish("Cy", 2)
    *_, (src, dst) = line = await room.go_wrong("Ada", 2)
    await room.go_wrong("Bo", 2)
    await room.order("event_pause")
    await room.stop_the_clock()
    await room.order("event_end_round", round=2)
    recap = await room.order("event_recap", round=2)

    async def replay_has_begun():
        await tab.page.clock.run_for(100)
        return "Round 2 goes to Cy" in await room.find("main").text_content()

    await eventually(replay_has_begun)
    await tab.sees("Paused")
    await tab.page.clock.fast_forward(1200 + 650 * len(recap["steps"]))
    await tab.shows(recap["steps"][-1]["tubes"], room.find(".tube"))
    await tab.page.clock.fast_forward(2400)
    await tab.sees(f"2 of 3 went wrong on move {len(line)}")
    await tab.sees(f"They poured {src + 1} into {dst + 1}")
    await tab.shows(recap["mistake"]["tubes"], room.find(".tube"))
    await tab.page.clock.fast_forward(8000)
    await tab.page.clock.resume()
    await expect(room.find(".wall-standings li").first.get_by_role("img", name="Up 2")).to_be_visible()
    await expect(room.find(".wall-standings li > b").first).to_have_text(f"{recap['winner']['points']:,}")

    await room.order("event_end")
    await expect(room.find(".wall-steps li").first.get_by_text("Cy")).to_be_hidden()
    await expect(room.find(".wall-steps li").first.get_by_text("Cy")).to_be_visible()


@pytest.mark.slow
async def test_every_scene_fits_every_wall_with_the_longest_names_and_passes_axe(open_room):
    if not AXE.exists():
        missing("axe-core is not installed; run: npm ci")
    names = [*LONG_NAMES, ARABIC, "i", "Jo", "Maximiliana Featherstone"]
    room = await open_room(*names, name="W" * 24, rounds=["expert", "easy"], tab={"before": AXE.read_text()})

    async def check(words):
        await room.tab.sees(words)
        await room.fits()
        assert await room.tab.page.evaluate(AUDIT) == []

    await check("12 players")
    await room.begin_round()
    for nickname in names[:9]:
        await room.finish(nickname)
    await room.go_wrong("Jo")
    await check("9 of 12 sorted")
    await room.order("event_end_round", round=1)
    for act, words in {"Best solve": "goes to", "Wrong turn": "They poured", "Standings": "Round won by"}.items():
        await room.tab.button(act).click()
        await check(words)
    await room.order("event_end")
    await check("Final results")


@pytest.mark.slow
@pytest.mark.own_server
async def test_the_wall_comes_back_with_a_killed_server_and_after_a_reload(open_room, server, guest):
    room = await open_room("Ada", "Bo")
    await room.begin_round()
    await room.finish("Bo")
    await room.lists("finishes", "Bo")
    server.kill()
    await expect(room.tab.trouble).to_contain_text("Offline")
    await room.lists("lanes", "Bo", "Ada")
    await asyncio.to_thread(server.start)
    await room.tab.page.evaluate("dispatchEvent(new Event('online'))")
    await room.join("Late")
    await room.finish("Late")
    await room.lists("finishes", "Late", "Bo")
    await room.tab.page.reload()
    room.host = await guest(server, token=room.host.token)
    await room.order("event_end")
    await room.lists("steps", "Bo", "Late")
    await room.tab.page.reload()
    await room.lists("steps", "Bo", "Late")


@pytest.mark.slow
async def test_a_host_starts_from_the_wall_by_keyboard_and_the_page_is_itself_again_afterwards(open_room):
    room = await open_room("Ada", hosting=True, tab=PHONE)
    tab = room.tab
    await room.order("event_lock")
    await tab.sees("Entry is locked")
    await expect(room.find(".wall-controls")).to_have_css("opacity", "0")
    await tab.press("Tab", "Tab")
    await expect(room.find(".wall-controls")).to_have_css("opacity", "1")
    await tab.press("Enter")
    await tab.sees("Sort it fast")
    room.server.advance(COUNTDOWN_MS)
    await tab.sees("0 of 1 sorted")
    await expect(room.find(".wall-late")).to_be_hidden()
    await room.order("event_end")
    await tab.sees("nobody scored")
    await tab.open("/help")
    await expect(room.find("#top")).to_be_visible()
    await expect(room.find("html")).to_have_css("font-size", "16px")


@pytest.mark.slow
async def test_a_scheduled_event_counts_down_and_its_wall_goes_on_to_the_next_in_the_series(open_room, server, guest):
    now = (await guest(server)).welcome["now"]
    room = await open_room("Ada", starts_at=now + 600_000, repeat="daily", rounds=["easy"], tab=ON_TEST_CLOCK)
    await expect(room.tab.page.get_by_role("timer")).to_have_text(re.compile(r"Starts in (10:00|9:\d\d)"))
    await room.begin_round()
    await room.finish("Ada")
    await room.lists("steps", "Ada")
    following = (await room.host.frame(lambda frame: frame["t"] == "event" and "next" in frame))["next"]
    await room.tab.page.clock.fast_forward(180_000)
    await room.tab.sees(f"/e/{following}")
    await room.tab.page.evaluate("window.renders = 0; addEventListener('render', () => renders++)")
    await room.host.ask("event_end", event=following)
    await room.tab.sees("Called off")
    await room.tab.page.clock.run_for(1000)
    assert await room.tab.page.evaluate("renders") == 0, "the last wall's timer is still running"
    await room.tab.open("/e/AAAAAA/screen")
    await room.tab.sees("There is no event with that code")
