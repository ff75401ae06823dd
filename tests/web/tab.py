"""A browser tab, driven as a person would drive it and read as a screen reader would read it."""

from playwright.async_api import expect

from prism_solver import parse_board, solve
from tests.support.wire import eventually

KEYS = "1234567890-=GJ"
COLOUR_NAMES = "red blue yellow green purple orange cyan pink white brown lime teal navy magenta grey"
LETTERS = dict(zip(COLOUR_NAMES.split(), "ABCDEFGHIJKLMNO", strict=True)) | {"empty": "-"}

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LANDSCAPE = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# The page loads again ever more slowly, and this spares a test the wait.
NO_TRIES_LEFT = "window.name ||= `8 ${Date.now()}`"

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


class Tab:
    def __init__(self, page, origin):
        self.page = page
        self.origin = origin
        self.tubes = page.locator("button.tube")
        self.advice = page.locator(".stage .advice")
        self.toast = page.locator("#toast")
        self.trouble = page.locator("#trouble")
        self.dialog = page.get_by_role("dialog")
        self.news = page.locator("#news")
        self.result = page.locator(".result")
        self.standings = page.locator(".standings")
        self.heading = page.get_by_role("heading", level=1)

    @property
    def path(self):
        return self.page.url.removeprefix(self.origin)

    async def go(self, path):
        await self.page.goto(self.origin + path)
        await expect(self.heading).to_be_attached()
        return self

    async def open(self, path):
        """Go to a view without loading the page again."""
        await self.page.evaluate("async path => (await import('/app/platform/router.js')).go(path)", path)
        await expect(self.page.locator("main:not([inert])")).to_be_attached()

    async def loses(self, relay):
        relay.cut()
        await expect(self.trouble).to_contain_text("Offline")

    async def regains(self, relay):
        relay.mend()
        await self.page.evaluate("dispatchEvent(new Event('online'))")
        await expect(self.trouble).to_be_empty()

    async def set_hidden(self, hidden):
        """A headless browser never hides a tab by itself. This returns once the server has heard."""
        await self.page.evaluate(SET_HIDDEN, hidden)
        await self.page.evaluate("import('/app/platform/connection.js').then(({ ask }) => ask('account'))")

    async def answer(self, question, button):
        await expect(self.dialog).to_contain_text(question)
        await self.dialog.get_by_role("button", name=button, exact=True).click()
        await expect(self.dialog).to_have_count(0)

    async def token(self):
        return await eventually(lambda: self.page.evaluate("localStorage.getItem('prism.token')"))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    async def sees(self, text):
        await expect(self.page.locator("main")).to_contain_text(text)

    async def press(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)

    async def play_daily(self):
        await self.button("Play").click()
        return await self.board()

    async def board(self, tubes=None):
        """The board in wire notation, from the tubes' accessible names."""
        tubes = tubes or self.tubes
        await expect(tubes.first).to_be_visible()
        names = await tubes.evaluate_all("tubes => tubes.map(tube => tube.ariaLabel)")
        return "/".join("".join(LETTERS[colour] for colour in name.split(": ")[1].split(", ")) for name in names)

    async def shows(self, board, tubes=None):
        async def is_shown():
            return await self.board(tubes) == board

        await eventually(is_shown)

    async def best_line(self):
        return solve(parse_board(await self.board()))

    async def pour(self, *pours):
        for src, dst in pours:
            await self.press(KEYS[src], KEYS[dst])

    async def undo_all(self):
        await self.press(*"z" * int(await self.page.locator(".stage [data-figure=Moves] dd").inner_text()))

    async def finish(self):
        await self.pour(*await self.best_line())

    async def figures(self, within="main", **figures):
        for name, value in figures.items():
            await expect(self.page.locator(f"{within} [data-figure={name}] dd").first).to_have_text(str(value))

    async def tile(self, name, text):
        await expect(self.page.locator(f".tiles dt:text-is('{name}') + dd")).to_have_text(text)

    async def settled(self):
        """Wait until the server has answered every action."""
        await expect(self.page.locator(".score.waiting")).to_have_count(0)

    async def drawn(self):
        """Wait for a whole frame. A board takes its size in the first one after it is shown."""
        await self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    async def at_rest(self):
        """Wait for every animation that has an end."""
        await self.page.wait_for_function(
            "() => document.getAnimations().every(motion =>"
            " motion.playState !== 'running' || motion.effect.getTiming().iterations === Infinity)"
        )

    async def overflow(self):
        """How far the page reaches past the window, to the right and below."""
        size = await self.page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
        return [max(0, page - window) for page, window in zip(size, self.page.viewport_size.values(), strict=True)]

    async def forget_downloads(self):
        """Empty the browser's own cache, which would cover for files that the service worker lacked."""
        await (await self.page.context.new_cdp_session(self.page)).send("Network.clearBrowserCache")

    async def cut_off(self):
        """The text of each part that spills out of its box. Names do not count: they end in an ellipsis."""
        return await self.page.locator("main :is(.advice, .button, .tag, .card, .play-area > header)").evaluate_all(
            """parts => parts.filter(part => part.scrollWidth > part.clientWidth + 1
                || part.matches(".advice") && part.scrollHeight > part.clientHeight + 1).map(part => part.innerText)"""
        )
