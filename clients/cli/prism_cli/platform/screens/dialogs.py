"""Small questions, asked over a screen. Escape answers None."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Footer, Input, OptionList, Static

from prism_cli.platform.screens.palette import ACCENT, BAD, MUTED
from prism_protocol import Player

T = TypeVar("T")
LONGEST_TEXT = 2000
NUMBER_KEYS = "123456789"


class Dialog(ModalScreen[T | None], Generic[T]):
    """A box over the screen, which gives an answer or None. Its footer hides the screen's, whose keys do not work."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "answer(None)", "Cancel"),
        Binding("q", "app.quit", "Quit"),
    ]

    def frame(self, title: str, footnote: str) -> Vertical:
        box = Vertical(classes="dialog")
        box.border_title, box.border_subtitle = Text(title), Text(footnote)
        return box

    def action_answer(self, value: T | None) -> None:
        if self.is_active:
            self.dismiss(value)


class Menu(Dialog[int]):
    """Gives the index of the choice. Each of `keys` picks the label in its place."""

    # The app offers it if the menu is `about` a player.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("plus", "app.friends('add')", "Add as a friend")]

    def __init__(
        self, title: str, labels: list[str], note: str, keys: str = NUMBER_KEYS, about: Player | None = None
    ) -> None:
        super().__init__()
        self.about = about
        self._heading, self._labels, self._note, self._keys = title, labels, note, list(keys[: len(labels)])

    def compose(self) -> ComposeResult:
        with self.frame(self._heading, "enter choose · esc cancel"):
            if self._note:
                yield Static(Text(self._note, MUTED))
            yield OptionList(*keyed(self._labels, self._keys))
        yield Footer(compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(event.option_index)

    def on_key(self, event: events.Key) -> None:
        if event.key in self._keys:
            event.stop()
            self.action_answer(self._keys.index(event.key))


class Prompt(Dialog[str]):
    """Gives the text that was typed."""

    def __init__(self, title: str, note: str, value: str) -> None:
        super().__init__()
        self._heading, self._note, self._value = title, note, value

    def compose(self) -> ComposeResult:
        with self.frame(self._heading, "enter accept · esc cancel"):
            yield Static(Text(self._note, MUTED), id="question")
            yield Input(self._value)
        yield Footer(compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if len(event.value) <= LONGEST_TEXT:
            self.action_answer(event.value.strip())
            return
        problem = f"That is too long: {len(event.value):,} characters."
        self.query_one("#question", Static).update(Text.assemble((self._note, MUTED), "\n", (problem, BAD)))
        event.input.clear()


def keyed(labels: list[str], keys: Sequence[str] = NUMBER_KEYS) -> list[Text]:
    return [
        Text.assemble((f" {keys[index] if index < len(keys) else ' '}  ", ACCENT), label)
        for index, label in enumerate(labels)
    ]


async def _answer_to(app: App[None], dialog: Dialog[T]) -> T | None:
    """A key that is pressed twice asks once."""
    return None if isinstance(app.screen, Dialog) else await app.push_screen_wait(dialog)


async def choose(
    app: App[None], title: str, choices: dict[str, T], note: str = "", *, about: Player | None = None
) -> T | None:
    index = await _answer_to(app, Menu(title, list(choices), note, about=about))
    return None if index is None else list(choices.values())[index]


async def confirm(app: App[None], title: str, note: str) -> bool:
    """No number says yes: after a slip of the finger, the next key is likely to be a tube's or a menu's."""
    return bool(await _answer_to(app, Menu(title, ["No", "Yes"], note, keys="ny")))


async def ask(app: App[None], title: str, note: str, value: str = "") -> str | None:
    return await ask_optional(app, title, note, value) or None


async def ask_optional(app: App[None], title: str, note: str, value: str = "") -> str | None:
    """For a field that may be left empty. Only Escape gives None."""
    return await _answer_to(app, Prompt(title, note, value))
