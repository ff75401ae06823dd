"""A large number with a caption."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Digits, Label


class Figure(Horizontal):
    """A large number with a caption."""

    def __init__(self, caption: str, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._caption = caption
        self._digits = Digits()

    def compose(self) -> ComposeResult:
        yield Label(self._caption, markup=False)
        yield self._digits

    @property
    def value(self) -> str:
        return self._digits.value

    def show(self, value: str) -> None:
        if value != self.value:
            self._digits.update(value)
