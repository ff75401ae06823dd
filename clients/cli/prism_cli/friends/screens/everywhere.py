"""What friends add to every screen: an invitation in the bar, and the keys `!` and `+`."""

from rich.text import Text
from textual.app import App
from textual.binding import Binding

from prism_cli.friends import circle
from prism_cli.friends import words as friend_words
from prism_cli.friends.screens import adding
from prism_cli.friends.screens.duel import DuelPage
from prism_cli.friends.screens.friends import FriendsPage
from prism_cli.platform import words
from prism_cli.platform.screens.dialogs import Menu, choose
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.palette import ACCENT, MUTED, WARN
from prism_cli.races import destinations as to_races
from prism_cli.races.screens.lobby import LobbyPage
from prism_cli.races.screens.queue import QueuePage
from prism_cli.races.screens.race import RacePage
from prism_protocol import Player
from prism_protocol.replies import Notice

# The app's, so a screen's own come first.
FRIEND_KEYS = [
    Binding("exclamation_mark", "friends('join')", show=False),
    Binding("plus", "friends('add')", "Friend"),
    Binding("plus", "friends('add_rival')", show=False),
    Binding("plus", "friends('invite')", show=False),
]


class FriendsEverywhere:
    """Follows my notices always, and my friends only while a screen needs them, since that list costs far more."""

    def __init__(self, app: App[None], host: PageHost) -> None:
        self._app, self._host, self._session = app, host, host.session
        self._follows_friends = False
        self._rung_for: set[str] = set()

    async def listen(self) -> None:
        """For the session's present client."""
        self._follows_friends = False
        if not self._session.is_local:
            await self._session.client.notices(follow=True)

    def keep_up(self) -> None:
        """After any news, and any change of screen."""
        is_needed = not self._session.is_local and any(
            isinstance(screen, FriendsPage | DuelPage)
            or (isinstance(screen, LobbyPage) and circle.has_room(screen.race))
            or _people_on(screen)
            for screen in self._app.screen_stack
        )
        if is_needed != self._follows_friends:
            self._follows_friends = is_needed
            self._host.attempt(lambda: self._session.client.friends(follow=self._follows_friends))
        if (invitation := self._invitation()) is not None and invitation.notice not in self._rung_for:
            self._rung_for.add(invitation.notice)
            self._app.bell()

    def banner(self, page: Page) -> Text | None:
        client = self._session.client
        if (invitation := circle.invitation(client)) is not None:
            if page.is_timed():
                return Text(f"After this game: {friend_words.told(invitation)}", MUTED)
            return Text(f" Press ! to join: {friend_words.told(invitation)} ", f"bold reverse {WARN}")
        addable = self._addable(page)
        if asking := next((each for each in addable if circle.tie_to(client, each) == "asking"), None):
            return Text(f"Press + to accept: {words.named(asking)} asks to be your friend.", f"bold {WARN}")
        if isinstance(page, RacePage) and addable:
            return Text(f"Press + to add {addable[0].name if len(addable) == 1 else 'a rival'} as a friend.", ACCENT)
        return None

    def offers(self, action: object) -> bool:
        if action == "join":
            return self._invitation() is not None
        screen = self._app.screen
        if action in ("add", "add_rival"):
            # A race's footer is full, so its bar tells of the key.
            return isinstance(screen, RacePage) == (action == "add_rival") and bool(self._addable(screen))
        return isinstance(screen, LobbyPage) and adding.can_invite(self._session.client, screen.race)

    def act(self, action: str) -> None:
        screen = self._app.screen
        if action == "join" and (invitation := self._invitation()) is not None:
            # Under the new lobby, these would have nothing left to show.
            spent = screen if isinstance(screen, LobbyPage | QueuePage | RacePage) else None
            self._host.go(to_races.JoinRace(invitation.race or ""), instead_of=spent)
        elif action in ("add", "add_rival"):
            self._host.attempt(self._add)
        elif isinstance(screen, LobbyPage):
            self._host.attempt(lambda: adding.invite_friend(self._app, self._host, screen.race))

    def _invitation(self) -> Notice | None:
        """One that can be taken up now."""
        pages = [screen for screen in self._app.screen_stack if isinstance(screen, Page)]
        return circle.invitation(self._session.client) if pages and not pages[-1].is_timed() else None

    def _addable(self, screen: object) -> list[Player]:
        return [each for each in _people_on(screen) if circle.can_add(self._session.client, each)]

    async def _add(self) -> None:
        players = self._addable(self._app.screen)
        # The bar has promised that the key accepts.
        asking = [each for each in players if circle.tie_to(self._session.client, each) == "asking"]
        player = next(iter(asking or players), None)
        if len(players) > 1 and not asking:
            player = await choose(self._app, "Add whom?", {words.named(each): each for each in players})
        if player is not None:
            await adding.add_friend(self._app, self._host, player)
            self._app.notify(friend_words.added(self._session.client, player), markup=False)


def _people_on(screen: object) -> list[Player]:
    if isinstance(screen, Menu):
        return [] if screen.about is None else [screen.about]
    return screen.people() if isinstance(screen, Page) and screen.is_shown else []
