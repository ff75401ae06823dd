"""Race: my friends and notices, and under them the other ways to race."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import ClassVar, TypeAlias, get_args

from rich.text import Text
from textual.app import App
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import OptionList, Static

from prism_cli.friends import circle, rows
from prism_cli.friends import destinations as to
from prism_cli.friends import words as friend_words
from prism_cli.friends.screens.adding import add_friend
from prism_cli.friends.screens.link import LinkPage
from prism_cli.platform.destinations import Destination
from prism_cli.platform.errors import CommandError
from prism_cli.platform.screens.dialogs import ask, choose, confirm, keyed
from prism_cli.platform.screens.invitation import offer_name
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import MUTED
from prism_cli.platform.screens.pasting import read_link
from prism_cli.platform.screens.text_table import TextTable
from prism_cli.platform.session import Session
from prism_cli.races import destinations as to_races
from prism_cli.watching import destinations as to_watching
from prism_protocol import Player
from prism_protocol.fields import Size
from prism_protocol.replies import Notice

NOBODY = "Your friends will be here, with the score.\nPress l for your link, or + to add one by name."
Way: TypeAlias = Callable[[App[None], Session], Awaitable[Destination | None]]
Task: TypeAlias = Callable[[], Awaitable[object]]

# The first screen's menu fills this, since some of them lead to higher features.
OTHER_WAYS: dict[str, Way] = {}


class FriendsPage(Page):
    """Enter does the one thing that the chosen row offers, and a number takes another way."""

    # Until the list has come, Enter must not begin a quick match.
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(number), f"way({number - 1})", show=False) for number in range(1, 10)),
        Binding("x", "decline", "Decline"),
        Binding("m", "more", "More"),
        Binding("plus", "add", "Add a friend"),
        Binding("l", "link", "My link"),
        *BACK_AND_QUIT,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[rows.Row] | None = None
        self._is_loaded = False
        # Those that were unread when they were first shown here. They keep their place at the top.
        self._fresh: set[str] = set()

    def heading(self) -> str:
        return "Race"

    def body(self) -> Iterable[Widget]:
        yield TextTable()
        yield Static(id="nobody")
        yield OptionList(*keyed(list(OTHER_WAYS)))

    async def load(self) -> None:
        await self.client.friends()
        self._is_loaded = True

    def draw(self) -> None:
        if not (self._is_loaded and self.is_current):
            return
        unread = [each.notice for each in circle.notices(self.client) if not each.read]
        if not self._fresh.issuperset(unread):
            self._fresh.update(unread)
            self.prism.attempt(lambda: circle.mark_read(self.client, unread))
        if (listed := rows.rows(self.client, self._fresh)) != self._rows:
            self._show(listed)

    def _show(self, listed: list[rows.Row]) -> None:
        """The cursor stays on its player as they move up or down, or Enter would begin a duel with another."""
        text_table, chosen, was_empty = self.query_one(TextTable), self._chosen(), not self._rows
        self._rows = listed
        self.set_class(not listed, "alone")
        self.write("nobody", Text(NOBODY, MUTED))
        text_table.show(rows.table(listed, "Press Enter to"))
        if chosen is not None:
            self._move_to(chosen.player, chosen.key)
        if not listed:
            self.query_one(OptionList).focus()
        elif was_empty:
            text_table.focus()

    def _move_to(self, player: Player, key: str | None = None) -> None:
        theirs = {row.key: at for at, row in enumerate(self._rows or []) if row.player.id == player.id}
        if theirs:
            self.query_one(TextTable).move_cursor(row=theirs.get(key or player.id, min(theirs.values())))

    def _chosen(self) -> rows.Row | None:
        return self._rows[self.query_one(TextTable).cursor_row] if self._rows else None

    def _question(self) -> Notice | None:
        row = self._chosen()
        return None if row is None else next(iter(circle.questions_from(self.client, row.player)), None)

    def offers(self, action: str) -> bool:
        return {"decline": self._question() is not None, "more": bool(self._rows)}.get(action, True)

    def on_data_table_row_highlighted(self) -> None:
        self.redraw()

    def on_data_table_row_selected(self) -> None:
        if (row := self._chosen()) is None:
            return
        if row.leads_to is not None:
            self.prism.go(row.leads_to)
        elif circle.can_add(self.client, row.player):
            self._do(partial(self._add, row.player))
        elif circle.tie_to(self.client, row.player) == "blocked":
            self._do(partial(self.client.block, row.player.id, blocked=False))
        else:
            self.action_more()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_way(event.option_index)

    def action_way(self, index: int) -> None:
        if index < len(ways := list(OTHER_WAYS.values())):
            self.prism.go_to_chosen(lambda: ways[index](self.app, self.prism.session), instead_of=self)

    def _do(self, task: Task) -> None:
        async def if_online() -> None:
            self.prism.session.check_online()
            await task()

        self.prism.attempt(if_online)

    def action_decline(self) -> None:
        async def decline(notice: Notice) -> None:
            cost = f"{notice.by.name} has played their turn. The duel is dropped, with no score."
            if notice.kind != "duel" or await confirm(self.app, "Decline the duel?", cost):
                await self.client.notice_dismiss(notice.notice)

        if (notice := self._question()) is not None:
            self._do(partial(decline, notice))

    def action_add(self) -> None:
        async def add() -> None:
            if text := await ask(self.app, "Add a friend", "Type their name, or paste their link."):
                await self._add(await self._find(text))

        self._do(add)

    async def _add(self, player: Player) -> None:
        if circle.can_add(self.client, player):
            await add_friend(self.app, self.prism, player)
        else:  # The server refuses, or nothing changes.
            await self.client.friend_add(player.id)
            self.prism.warn(friend_words.added(self.client, player))
        # Their request may have gone from the list before they came into it.
        self.redraw()
        if self.is_shown:
            self._move_to(player)

    async def _find(self, text: str) -> Player:
        if to.is_link(text):
            if (link := read_link(text, "friend", self.prism.session)).kind not in ("friend", "player"):
                raise CommandError("That is not a player's link.")
            text = link.target
        return await circle.find_player(self.client, text)

    def action_link(self) -> None:
        async def show() -> None:
            await offer_name(self.app, self.prism)
            if self.is_current:
                self.app.push_screen(LinkPage())

        self.prism.attempt(show)

    def action_more(self) -> None:
        async def pick(row: rows.Row) -> Destination | None:
            chosen = await choose(self.app, row.player.name, self._more_for(row))
            if chosen is None or isinstance(chosen, Destination):
                return chosen
            self._do(chosen)
            return None

        if (row := self._chosen()) is not None:
            self.prism.go_to_chosen(partial(pick, row))

    def _more_for(self, row: rows.Row) -> dict[str, Destination | Task]:
        player, tie = row.player, circle.tie_to(self.client, row.player)
        more: dict[str, Destination | Task] = {}
        if tie == "friend":
            more |= {"Invite to a live race": to.RaceFriend(player.id), "Begin a duel": partial(self._duel, player)}
        more["See their profile"] = to_watching.Player(player.id)
        if row.notice is not None and not circle.awaits_answer(row.notice):
            more["Clear this notice"] = partial(self.client.notice_dismiss, row.notice.notice)
        if tie == "asked":
            more["Take back my request"] = partial(self.client.friend_remove, player.id)
        elif tie == "friend":
            more["Remove"] = partial(self._remove, player)
        return more if tie == "blocked" else more | {"Block": partial(self._block, player)}

    async def _duel(self, player: Player) -> None:
        duels = {size.capitalize(): to_races.Duel(player.id, size) for size in get_args(Size)}
        if duel := await choose(self.app, "Board", duels, "The clock starts at once."):
            self.prism.go(duel)

    async def _remove(self, player: Player) -> None:
        if await confirm(self.app, "Remove this friend?", friend_words.removing(player)):
            await self.client.friend_remove(player.id)

    async def _block(self, player: Player) -> None:
        if await confirm(self.app, "Block this player?", friend_words.blocking(player)):
            await self.client.block(player.id)
