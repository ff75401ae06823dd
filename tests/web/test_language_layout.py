"""The tour in a pseudo-language, which shows up text that is in no catalogue, and in each real one on a small phone."""

import os
import re
import string
from pathlib import Path

import pytest
from playwright.async_api import expect

from prism_server.races.bots.roster import BOTS
from tests.support.messages import english
from tests.web.tab import PHONE
from tests.web.test_catalogues import LANGUAGES, PARSER, every_language_before_a_release
from tests.web.tour import NAMES, Tour

pytestmark = pytest.mark.asyncio(loop_scope="session")

ACCENTED = str.maketrans(string.ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþǫŕšŧúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹḾÑÓÞǪŔŠŦÚṼŴẊÝŽ")
GROWTH = 0.3
SMALLEST = {"width": 320, "height": 568}
# All that is shown or spoken, less what is not ours to translate: links, codes, ids, notation and languages' own names.
WORDS = """() => {
    const others = "script, noscript, code, option[lang], .wall-address, [dir=ltr]:not(html)";
    const elements = [...document.body.querySelectorAll("*")].filter((element) => !element.closest(others));
    const texts = (element) => [...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data);
    const told = (part) => ["aria-label", "title", "placeholder", "data-role"].map((name) => part.getAttribute(name));
    return [document.title, ...elements.flatMap((element) => [...texts(element), ...told(element)])].filter(Boolean);
}"""
NOT_WORDS = re.compile(
    "".join(f"{bot.name}|" for bot in BOTS.values())
    + r"Prism Sort|https?://\S+|\b(?=\w*\d)\w{10,}|\b[a-hjkmnp-tv-z]{12}\b|Chrome|Linux|Europe/London",
    re.ASCII,
)
# Text that leaves the window or its own box, or runs into its neighbour in the menu. Names end in an ellipsis.
SPILLS = """() => [...document.querySelectorAll(`#top a, #news a, :is(main, dialog) :is(.advice, .button, .tag, .card,
        dt, .play-area > header, .racing header, .racing h2, .tabs > *, .wall-header, .wall-side, .wall-footer)`)]
    .filter((part) => part.checkVisibility() && (part.scrollWidth > part.clientWidth + 1 && part.clientWidth
        || part.matches(".advice, .button") && part.scrollHeight > part.clientHeight + 3
        || part.matches("#news a") && part.clientHeight > 33 && matchMedia("(width >= 20rem)").matches))
    .map((part) => part.innerText.slice(0, 60))"""


def accented(part):
    """A parsed part of a message, written out again; and how many of its characters a reader sees."""
    if isinstance(part, list):
        written = [accented(each) for each in part]
        return "".join(text for text, _ in written), sum(length for _, length in written)
    if isinstance(part, str):
        return part.translate(ACCENTED), len(part)
    name = part["name"]
    if part.get("type") == "tag":
        text, length = accented(part["contents"])
        return f"<{name}>{text}</{name}>", length
    if "options" in part:
        text, length = accented(part["options"]["other"])
        return f"{{{name}, {part['type']}, other {{{text}}}}}", length
    return f"{{{name}}}", 0


def pseudo(message):
    """No Latin letter is left, and it is longer, as most languages are."""
    text, length = accented(PARSER.parse(message))
    return text + "".join("x" if place % 6 else " " for place in range(1, round(length * GROWTH) + 1)).translate(
        ACCENTED
    )


async def faults_of_tour(server, visit, guest, find, prepare=None, **options):
    """With SCREENSHOTS set to a folder, each screen's picture is left there."""
    players = [await guest(server, name=name, device="Телефон") for name in NAMES]
    tab = await visit(server, "/help", player=players[0], timezone_id="Europe/London", **PHONE | options)
    if prepare:
        await prepare(tab)
    await tab.go("/")
    faults = []

    async def check(screen):
        found = [*await find(tab), *await tab.page.evaluate(SPILLS)]
        if found or (await tab.overflow())[0]:
            faults.append(f"{screen}: {found or 'too wide'}")
        if folder := os.environ.get("SCREENSHOTS"):
            await tab.page.screenshot(path=Path(folder, options["locale"], f"{screen}.png"))

    await Tour(server, tab, players, guest, check).take()
    return faults


@pytest.mark.slow
async def test_in_a_pseudo_language_no_english_is_left_and_nothing_spills(server, visit, guest):
    """It stands in for Japanese, whose dates have no Latin letters either."""
    messages = {key: pseudo(text) for key, text in english().items()}

    async def prepare(tab):
        await tab.page.route("**/languages/*", lambda route: route.fulfill(json=messages))

    async def english_in(tab):
        return [text for text in await tab.page.evaluate(WORDS) if re.search("[a-z]{2}", NOT_WORDS.sub("", text))]

    faults = await faults_of_tour(server, visit, guest, english_in, prepare, locale="ja-JP")
    assert not faults, "\n".join(faults)


@pytest.mark.release
@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_language_fits_the_smallest_phone_with_every_value_filled_in(server, visit, guest, language):
    async def unfilled(tab):
        return [text for text in await tab.page.evaluate(WORDS) if re.search(r"[{}<|]|undefined|NaN|\[object", text)]

    faults = await faults_of_tour(server, visit, guest, unfilled, locale=language, viewport=SMALLEST)
    assert not faults, "\n".join(faults)


@every_language_before_a_release("de")
async def test_the_fullest_race_strip_fits_the_smallest_phone(server, visit, guest, language):
    me, program = await guest(server), await guest(server, bot=True)
    code = (await me.ask("race_create", size="easy", goal="par"))["race"]
    await program.ask("race_join", race=code)
    for racer in (me, program):
        await racer.ask("race_ready", race=code)
    server.advance(3000)
    tab = await visit(server, f"/race/{code}", player=me, locale=language, **PHONE | {"viewport": SMALLEST})
    await expect(tab.standings.locator("header .tag")).to_have_count(2)
    await expect(tab.standings.locator("header .tag").first).to_be_in_viewport(ratio=1)
    assert await tab.page.evaluate(SPILLS) == []
