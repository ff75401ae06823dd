"""What a mode shows above a game that is watched."""

from collections.abc import Callable

from textual.containers import Vertical

from prism_protocol.replies import Game


class ModePanel(Vertical):
    """It takes no room while the game is not its mode's."""

    def show_game(self, game: Game | None) -> None:
        raise NotImplementedError


# Each is given the server's clock.
MODE_PANELS: list[Callable[[Callable[[], int]], ModePanel]] = []
