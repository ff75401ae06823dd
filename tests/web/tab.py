"""A browser tab, driven as a person would drive it and read as a screen reader would read it."""

from playwright.async_api import expect

from prism_solver import parse_board, solve
from tests.support.wire import eventually

KEYS = "1234567890-="
COLOUR_NAMES = "red blue yellow green purple orange cyan pink white brown lime teal navy magenta grey"
LETTERS = dict(zip(COLOUR_NAMES.split(), "ABCDEFGHIJKLMNO", strict=True)) | {"empty": "-"}

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LANDSCAPE = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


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
        self.heading = page.get_by_role("heading", level=1)

    @property
    def path(self):
        return self.page.url.removeprefix(self.origin)

    async def go(self, path):
        await self.page.goto(self.origin + path)
        await expect(self.heading).to_be_attached()
        return self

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

    async def at_rest(self):
        """Wait for every animation that has an end."""
        await self.page.wait_for_function(
            "() => document.getAnimations().every(motion =>"
            " motion.playState !== 'running' || motion.effect.getTiming().iterations === Infinity)"
        )
