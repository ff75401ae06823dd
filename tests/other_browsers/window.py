"""The page in a WebDriver browser, played with the mouse. Every call blocks."""

from contextlib import suppress
from io import BytesIO

from PIL import Image
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from prism_solver import parse_board, solve
from tests.web.tab import LETTERS

PATIENCE_S = 45
LOST_AFTER_S = 5
PRESSES = 3

TUBES = "[...document.querySelectorAll('button.tube')]"
MOVES = "document.querySelector('[data-figure=Moves] dd')?.textContent"
# The middle of an element, if a press there would reach it.
AIM = """((element) => {
    if (!element || element.disabled) return null;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    return element.contains(document.elementFromPoint(...point)) ? point : null;
})"""
LISTEN = """
    Object.assign(window, { presses: 0, faults: [] });
    addEventListener("pointerdown", () => window.presses++, true);
    addEventListener("error", ({ error }) => error && window.faults.push(`${error} ${error.stack}`));
    addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason} ${reason?.stack}`));
"""


def _named(tag, name):
    return f"[...document.querySelectorAll('{tag}')].find((element) => element.innerText.trim() === '{name}')"


class Window:
    def __init__(self, driver, origin):
        self._driver = driver
        self.origin = origin

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def wait_for(self, expression, seconds=PATIENCE_S):
        """Give the expression's first true value."""
        wait = WebDriverWait(self._driver, seconds, poll_frequency=0.05)
        return wait.until(lambda _: self.evaluate(expression), f"waited for {expression}")

    def go(self, path):
        self._driver.get(self.origin + path)
        self._driver.execute_script(LISTEN)

    def faults(self):
        """What the page's scripts have thrown since it loaded."""
        return self.evaluate("window.faults")

    def token(self):
        return self.wait_for("localStorage.getItem('prism.token')")

    def cookie(self):
        """Once the server has set it. Scripts cannot see it, but the driver can."""
        return WebDriverWait(self._driver, PATIENCE_S).until(lambda driver: driver.get_cookies())[0]

    def replace_cookie(self, cookie):
        self._driver.delete_all_cookies()
        self._driver.add_cookie(cookie)

    def sees(self, selector, pattern):
        self.wait_for(f"/{pattern}/.test(document.querySelector('{selector}')?.innerText ?? '')")

    def screenshot(self):
        return Image.open(BytesIO(self._driver.get_screenshot_as_png())).convert("RGB")

    def press_button(self, name):
        self._press(_named("button", name))

    def fill(self, label, text):
        field = f"{_named('label', label)}?.control"
        self.wait_for(field).send_keys(text)

    def tubes(self):
        """Once the board is uncovered, each tube's balls as letters, and its box on the page."""
        self.wait_for(f"{TUBES}.some((tube) => /: (?!empty)\\w/.test(tube.ariaLabel))")
        tubes = self.evaluate(f"{TUBES}.map((tube) => [tube.ariaLabel, tube.getBoundingClientRect().toJSON()])")
        return [("".join(LETTERS[colour] for colour in name.split(": ")[1].split(", ")), box) for name, box in tubes]

    def sort_board(self):
        """Play a shortest line, and give its length."""
        line = solve(parse_board("/".join(balls for balls, _ in self.tubes())))
        for moves, pour in enumerate(line):
            self.wait_for(f"{MOVES} === '{moves}'")
            for tube in pour:
                self._press(f"{TUBES}[{tube}]")
        return len(line)

    def _press(self, element):
        """A busy machine can lose a press. Only one that never reached the page is repeated, so no fault is hidden."""
        before = self.evaluate("window.presses")
        for _ in range(PRESSES):
            mouse = ActionBuilder(self._driver, duration=0)
            mouse.pointer_action.move_to_location(*self.wait_for(f"{AIM}({element})")).click()
            mouse.perform()
            with suppress(TimeoutException):
                self.wait_for(f"window.presses > {before}", LOST_AFTER_S)
                return
        raise AssertionError(f"none of {PRESSES} presses on {element} reached the page")
