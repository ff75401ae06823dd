"""The leaderboards, live."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Static, Tab, Tabs

from prism_cli.client import Event
from prism_cli.games import destinations as to_games
from prism_cli.leaderboards import destinations as to
from prism_cli.leaderboards import tables
from prism_cli.leaderboards import words as leaderboard_words
from prism_cli.leaderboards.kinds import KINDS
from prism_cli.leaderboards.reading import read_leaderboard
from prism_cli.leaderboards.screens.bars import bars
from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import destination_at
from prism_cli.platform.screens.dialogs import choose
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import ACCENT, MUTED
from prism_cli.platform.screens.text_table import TextTable
from prism_cli.players import my_groups
from prism_cli.players.screens.reporting import report_result
from prism_protocol.replies import Account, Group, Leaderboard

BAR_WIDTH = 6


class TopPage(Page):
    """One page of a leaderboard, with tabs for the kinds."""

    AUTO_FOCUS = "Sheet"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "next_kind", "Next tab", priority=True),
        Binding("left", "step_day(-1)", show=False),
        Binding("right", "step_day(1)", "Date", key_display="←→"),
        Binding("p", "turn(-1)", show=False),
        Binding("n", "turn(1)", "Page", key_display="p n"),
        Binding("m", "around", "Me"),
        Binding("g", "group", "Among"),
        Binding("b", "bots", "Bots"),
        Binding("enter", "open", "Player", priority=True),
        *BACK_AND_QUIT,
    ]

    def __init__(self, wanted: to.Top) -> None:
        super().__init__()
        self.page: Leaderboard | None = None
        self._wanted = replace(wanted, follow=True)
        self._group: Group | None = None

    def heading(self) -> str:
        title = "Leaderboards" if self.page is None else leaderboard_words.leaderboard_title(self.page)
        return f"{self._group.name}: {title}" if self._group else title

    def body(self) -> Iterable[Widget]:
        tabs = Tabs(*(Tab(kind.tab, id=name) for name, kind in KINDS.items()), active=self._wanted.kind)
        tabs.can_focus = False
        yield tabs
        yield Horizontal(TextTable(widest_cell=22), Static(id="distribution"))
        yield Static(id="note", classes="centred")

    async def load(self) -> None:
        if (asked := self._wanted.group) is not None:
            self._group = await my_groups.my_group(self.client, asked)
            self._wanted = replace(self._wanted, group=self._group.group if self._group else asked)
            await self.client.account(follow=True)
        self._take(await read_leaderboard(self.client, self._wanted))

    async def leave(self) -> None:
        await self.client.unwatch(feed="leaderboard")

    def hear(self, event: Event) -> None:
        if isinstance(event, Leaderboard) and self.page is not None and event.board == self.page.board:
            self._take(event)
        elif isinstance(event, Account) and self.is_shown and (was := self._group) is not None:
            self._group = my_groups.as_it_is_now(was, event)
            if self._group is None:
                self.prism.warn(my_groups.no_longer_in(was))
            if (code := self._group.group if self._group else None) != was.group:
                self._ask_for(replace(self._wanted, group=code))

    def _take(self, page: Leaderboard) -> None:
        self.page = page
        if not self.is_shown:
            return
        players = [row.player.id for row in tables.leaderboard_rows(page)]
        mine = players.index(page.me.player.id) if page.me else None
        self.query_one(TextTable).show(tables.leaderboard(page), mine=mine)
        counts = tables.distribution(page)
        self.query_one("#distribution").display = any(players for _, players in counts) and not page.only_bots
        over = page.me.moves - page.par if page.me and page.me.moves is not None and page.par is not None else None
        band = None if over is None or (page.me and page.me.mark) else min(over, len(counts) - 1)
        self.write("distribution", bars(counts, BAR_WIDTH, band))
        standing = leaderboard_words.my_standing(page)
        notes = [(tables.footnote(page), MUTED), (standing, ACCENT), (self._when_empty(page), MUTED)]
        self.write("note", Text("\n").join(Text(note, colour) for note, colour in notes if note))
        self.redraw()

    def _when_empty(self, page: Leaderboard) -> str:
        return "" if page.total else f"Nobody yet. Press Enter to {KINDS[self._wanted.kind].way_on.words}."

    def _ask_for(self, wanted: to.Top) -> None:
        async def read() -> None:
            page = await read_leaderboard(self.client, wanted)
            self._wanted = wanted
            self._take(page)

        self.prism.attempt(read)

    def offers(self, action: str) -> bool:
        if action == "group":
            return not self.prism.session.is_local
        if action == "bots":
            return self._wanted.bots or bool(self.page and self.page.bots)
        return action != "step_day" or KINDS[self._wanted.kind].is_dated

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        kind = next(kind for kind in KINDS if kind == event.tab.id)
        if self.page is not None:
            self._ask_for(replace(self._wanted, kind=kind, page=1))

    def action_bots(self) -> None:
        self._ask_for(replace(self._wanted, bots=not self._wanted.bots, page=1))

    def action_next_kind(self) -> None:
        self.query_one(Tabs).action_next_tab()

    def action_step_day(self, step: int) -> None:
        if self.page is not None:
            today, span = self.prism.session.today(), timedelta(days=step * (7 if self.page.board == "week" else 1))
            if date.fromisoformat(self.page.day) + span <= today:
                # A step of a week keeps the weekday, for when Day is chosen next.
                day = (date.fromisoformat(self._wanted.day) if self._wanted.day else today) + span
                self._ask_for(replace(self._wanted, day=day.isoformat() if day < today else None, page=1))

    def action_turn(self, step: int) -> None:
        if self.page is not None:
            limit = self._wanted.limit
            number = (self.page.offset // limit if step > 0 else -(-self.page.offset // limit)) + step
            if 0 <= number * limit < self.page.total:
                self._ask_for(replace(self._wanted, page=number + 1, around=False))

    def action_around(self) -> None:
        self._ask_for(replace(self._wanted, page=1, around=not self._wanted.around))

    def action_group(self) -> None:
        async def pick() -> None:
            groups = (await self.client.account(follow=True)).groups
            everybody = replace(self._wanted, group=None, friends=False, page=1)
            choices = {"Everybody": everybody}
            choices |= {f"{one.name} ({one.group})": replace(everybody, group=one.group) for one in groups}
            choices["My friends"] = replace(everybody, friends=True)
            if (wanted := await choose(self.app, "Among whom?", choices)) is not None:
                self._group = next((one for one in groups if one.group == wanted.group), None)
                self._ask_for(wanted)

        self.prism.attempt(pick)

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if self.page is not None and not self.page.total:
            address = KINDS[self._wanted.kind].way_on.address
            self.prism.go(destination_at(address.format(day=self.prism.session.today())))
        elif self.page is not None and (rows := tables.leaderboard_rows(self.page)):
            row = rows[self.query_one(TextTable).cursor_row]
            ways: dict[str, Destination | str] = {}
            if result := KINDS[self.page.board].result:
                label, leads_to = result
                ways[label] = leads_to(row.game)
            elif row.game is not None:
                ways["Review their game"] = to_games.Review(row.game)
                if row.mark is None:
                    ways["Race their replay"] = destination_at(f"/challenge/{row.game}")
            ways["Follow them"] = destination_at(f"/player/{row.player.id}")
            ways["See their profile"] = destination_at(f"/player/{row.player.id}?profile=1")
            if row.game is not None and row.player.id != self.client.player.id:
                ways["Report this result"] = row.game

            async def pick() -> Destination | None:
                chosen = await choose(self.app, row.player.name, ways, about=row.player)
                if not isinstance(chosen, str):
                    return chosen
                await report_result(self, chosen)
                return None

            self.prism.go_to_chosen(pick)
