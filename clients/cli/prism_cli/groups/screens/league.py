"""A group's league, live."""

import os
from collections.abc import Iterable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static, Tab, Tabs

from prism_cli.client import Event
from prism_cli.games import counted_time
from prism_cli.groups import leagues
from prism_cli.groups.screens.league_owner import Days, OwnerMenu, ask_for_days
from prism_cli.leaderboards import destinations as to_leaderboards
from prism_cli.platform.files import save_file
from prism_cli.platform.screens.dialogs import ask
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import MUTED
from prism_cli.platform.screens.text_table import TextTable
from prism_cli.players import my_groups
from prism_cli.watching import destinations as to_watching
from prism_protocol import Player
from prism_protocol.replies import Account, Group, League


def month_holding(day: date) -> Days:
    first = day.replace(day=1)
    return first.isoformat(), ((first + timedelta(days=31)).replace(day=1) - timedelta(days=1)).isoformat()


class LeaguePage(Page):
    """The season table and the member list, as two tabs."""

    AUTO_FOCUS = "TextTable"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "next_tab", show=False, priority=True),
        Binding("left", "step_month(-1)", show=False),
        Binding("right", "step_month(1)", "Month", key_display="←→"),
        Binding("d", "dates", "Dates"),
        Binding("s", "save", "CSV"),
        Binding("i", "invite", "Invite"),
        Binding("t", "top", "Top"),
        Binding("m", "manage", "Manage"),
        *BACK_AND_QUIT,
    ]

    def __init__(self, group: Group, days: Days = (None, None)) -> None:
        super().__init__()
        self._group, self._days = group, days
        self._league: League | None = None
        # Those of the rows on show.
        self._players: list[Player] = []

    def heading(self) -> str:
        return f"{self._group.name}: League"

    def body(self) -> Iterable[Widget]:
        season, today = Tab("Season", id="season"), Tab("Today", id="today")
        is_today_first = self._group.members <= leagues.SMALL_GROUP and self._days == (None, None)
        tabs = Tabs(today, season) if is_today_first else Tabs(season, today)
        tabs.can_focus = False
        yield tabs
        yield TextTable(widest_cell=38)
        yield Static(id="note", classes="centred")

    async def load(self) -> None:
        # Only the account tells of a removal.
        self.hear(await self.client.account(follow=True))
        await self._read(self._days)

    async def leave(self) -> None:
        await self.client.league(self._group.group, follow=False)

    def hear(self, event: Event) -> None:
        if not self.is_shown:
            return
        if isinstance(event, League) and event.id == self._group.id:
            self._league = event
            self._fill()
        elif isinstance(event, Account):
            if (group := my_groups.as_it_is_now(self._group, event)) is None:
                self.prism.warn(my_groups.no_longer_in(self._group))
                self.prism.close(self)
                return
            self._group = group

    def offers(self, action: str) -> bool:
        league = self._league
        if action == "manage":
            return league is not None and league.owner == self.client.player.id
        if action == "step_month":
            return league is not None and (league.first_day, league.last_day) == month_holding(self._first_day(league))
        return True

    @staticmethod
    def _first_day(league: League) -> date:
        return date.fromisoformat(league.first_day)

    async def _read(self, days: Days) -> None:
        league = await self.client.league(self._group.group, first_day=days[0], last_day=days[1], follow=True)
        self._days = days
        self.hear(league)
        self.redraw()

    def _fill(self) -> None:
        if (league := self._league) is None:
            return
        me = self.client.player.id
        if self.query_one(Tabs).active == "today":
            table, players = leagues.members_table(league, me), [each.player for each in league.members]
            note = f"{league.day}: {leagues.played_today(league)} · Tab shows the season"
        else:
            table, players = leagues.season_table(league, me), [each.player for each in league.table]
            note = f"{leagues.season(league)} · Tab shows today: {leagues.played_today(league)}"
            above = counted_time.note(league.table) if players else leagues.why_empty(league)
            note = f"{above}\n{note}" if above else note
        self._players = players
        mine = next((row for row, player in enumerate(players) if player.id == me), None)
        self.query_one(TextTable).show(table, mine=mine)
        self.write("note", Text(note, MUTED))

    def on_tabs_tab_activated(self) -> None:
        self._fill()

    def on_data_table_row_selected(self) -> None:
        for player in self.people():
            self.prism.go(to_watching.Player(player.id))

    def on_data_table_row_highlighted(self) -> None:
        self.redraw()

    def people(self) -> list[Player]:
        row = self.query_one(TextTable).cursor_row
        return self._players[row : row + 1]

    def action_next_tab(self) -> None:
        self.query_one(Tabs).action_next_tab()

    def action_step_month(self, step: int) -> None:
        if self._league is not None:
            day = self._first_day(self._league) + timedelta(days=31 if step > 0 else -1)
            if day.replace(day=1) <= self.prism.session.today():
                self._show_days(month_holding(day))

    def _show_days(self, days: Days) -> None:
        self.query_one(Tabs).active = "season"
        self.prism.attempt(partial(self._read, days))

    def action_dates(self) -> None:
        async def choose_days() -> None:
            if self._league and (days := await ask_for_days(self.app, self._league, "Dates", "season")):
                self._show_days(days)

        self.prism.attempt(choose_days)

    def action_save(self) -> None:
        async def save() -> None:
            file = await self.client.league_csv(self._group.group, first_day=self._days[0], last_day=self._days[1])
            if name := await ask(self.app, "Save as CSV", "A new file to write.", Path(file.name).name):
                self.app.notify(f"Saved {save_file(file, Path(os.path.expanduser(name)))}.", markup=False)

        self.prism.attempt(save)

    def action_invite(self) -> None:
        link = self.prism.session.share_link("group", self._group.group, by=self.client.player.id)
        self.prism.copy_link(link, leagues.LINK_COPIED)

    def action_top(self) -> None:
        self.prism.go(to_leaderboards.Top(group=self._group.group))

    def action_manage(self) -> None:
        if self._league is not None:
            self.prism.attempt(OwnerMenu(self, self._league).open)
