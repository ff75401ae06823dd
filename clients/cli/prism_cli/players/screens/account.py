"""The player's name, privacy, devices and data."""

import os
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from pathlib import Path
from typing import ClassVar, Protocol

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import OptionList, Static

from prism_cli.client import Event
from prism_cli.platform import words
from prism_cli.platform.screens.dialogs import ask, choose, confirm, keyed
from prism_cli.platform.screens.page import BACK_AND_QUIT, REFRESH_S, Page
from prism_cli.platform.screens.palette import ACCENT, MUTED
from prism_cli.players import words as player_words
from prism_cli.players.exporting import save_export
from prism_protocol.replies import Account, Device, HeldResult

Task = Callable[[], Awaitable[object]]


class Section(Protocol):
    """What a higher feature adds to the menu."""

    def tasks(self) -> list[tuple[str, Task]]:
        """Ahead of the export."""

    def entries(self, account: Account) -> list[tuple[str, Task]]:
        """At the end."""


class AccountPage(Page):
    """Shows the account, with a menu of changes to it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(number), f"pick({number - 1})", show=False) for number in range(1, 10)),
        Binding("c", "copy_key", "Copy the key"),
        *BACK_AND_QUIT,
    ]

    def __init__(self, *sections: Callable[["AccountPage"], Section]) -> None:
        super().__init__()
        self._sections = [section(self) for section in sections]
        self._tasks: list[tuple[str, Task]] = []
        self._shown_key: str | None = None

    def heading(self) -> str:
        return "Account"

    def body(self) -> Iterable[Widget]:
        yield Static(id="who", classes="centred")
        yield OptionList()
        yield Static(id="note", classes="centred")

    def set_up(self) -> None:
        # The number of a group's members is not pushed.
        self.set_interval(REFRESH_S, self.reload)

    def on_screen_resume(self) -> None:
        self.reload()

    async def load(self) -> None:
        self.hear(await self.client.account(follow=True))

    async def leave(self) -> None:
        await self.client.account(follow=False)

    def hear(self, event: Event) -> None:
        if not (isinstance(event, Account) and self.is_shown):
            return
        facts = f"Rating {event.rating} · {words.count(event.devices, 'device')}"
        facts += f" · games are {'private' if event.private else 'public'}"
        self.write("who", Text.assemble((words.named(event.player), "bold"), "\n", (facts, MUTED)))
        self._tasks = [
            ("Change my name", self._rename),
            (
                f"Make my games {'public' if event.private else 'private'}",
                partial(self.client.set_private, not event.private),
            ),
            ("Make a code for another device", self._make_code),
            ("Enter a code or a recovery key", self._enter_code),
            ("Devices and recovery key", self._ways_in),
            *(task for section in self._sections for task in section.tasks()),
            ("Export my data", self._export),
            ("Delete me", self._delete),
        ]
        for result in event.held:
            label = f"{_state(result)} result: {player_words.held_subject(result)}"
            self._tasks.append((label, partial(self._explain_hold, result)))
        self._tasks += [entry for section in self._sections for entry in section.entries(event)]
        options = self.query_one(OptionList)
        cursor = options.highlighted or 0
        options.set_options(keyed([label for label, _ in self._tasks]))
        options.highlighted = min(cursor, len(self._tasks) - 1)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_pick(event.option_index)

    def action_pick(self, index: int) -> None:
        async def do_and_refresh() -> None:
            await self._tasks[index][1]()
            self.reload()

        if index < len(self._tasks):
            self.prism.attempt(do_and_refresh)

    def _report(self, headline: str, detail: str = "") -> None:
        self._shown_key = None
        if self.is_shown:
            self.write("note", Text.assemble((headline, f"bold {ACCENT}"), "\n", (detail, MUTED)))

    def report_link(self, headline: str, detail: str) -> None:
        self._report(headline, f"{detail} {self.prism.session.link_warning or ''}".rstrip())

    async def _rename(self) -> None:
        if name := await ask(self.app, "Name", "Up to 24 characters.", self.client.player.name):
            await self.prism.session.rename(name)

    async def _make_code(self) -> None:
        code = await self.client.device_code()
        self.report_link(code.code, player_words.device_code_use(code, self.client.now(), self.client.share_url))

    async def _enter_code(self) -> None:
        if code := await ask(self.app, "Device code or recovery key", "This terminal becomes the player who made it."):
            await self.prism.session.link(code)
            if why := self.prism.session.why_banned():
                self.app.exit(message=Text("\n".join([*self.prism.session.take_notices(), why])))
                return
            self.prism.listen()
            self._report(f"You are now {self.client.player.name}.", " ".join(self.prism.session.take_notices()))

    async def _ways_in(self) -> None:
        ways, now = await self.client.devices(), self.client.now()
        has_key = ways.key_made_at is not None
        tasks: dict[str, Task] = {
            "Replace my recovery key" if has_key else "Make a recovery key": partial(self._make_key, has_key=has_key),
            "Sign out my other devices": self._sign_out_others,
        }
        for device in (each for each in ways.devices if not each.current):
            tasks[f"{player_words.device(device, now)} ({device.id[:4]})"] = partial(self._sign_out, device)
        if task := await choose(self.app, "Devices and recovery key", tasks):
            await task()

    async def _make_key(self, *, has_key: bool) -> None:
        if not has_key or await confirm(self.app, "Replace your key?", player_words.REPLACING_KEY):
            key = (await self.client.recovery_key()).key
            self._report(key, player_words.KEY_USE)
            self._shown_key = key

    def offers(self, action: str) -> bool:
        return action != "copy_key" or self._shown_key is not None

    def action_copy_key(self) -> None:
        self.prism.copy(self._shown_key or "", "Key copied")

    async def _sign_out(self, device: Device) -> None:
        if await confirm(
            self.app, f"Sign out {device.name or 'that device'}?", "It needs a code or a key to come back."
        ):
            await self.client.sign_out(device.id)

    async def _explain_hold(self, result: HeldResult) -> None:
        why = player_words.held(result)
        if result.look != "not_asked":
            self._report(_state(result), why)
        elif await confirm(self.app, "Ask for a look?", why if result.removed else f"{why} {player_words.HELD_MEANS}"):
            await self.client.appeal(result.game)
            self._report(player_words.ASKED)

    async def _sign_out_others(self) -> None:
        if await confirm(self.app, "Sign out the others?", "They need a new code to come back."):
            await self.client.sign_out_others()

    async def _export(self) -> None:
        if name := await ask(self.app, "Export", "A new file to write, as JSON.", "prism-export.json"):
            await save_export(self.client, Path(os.path.expanduser(name)))
            self._report(f"Saved {name}.")

    async def _delete(self) -> None:
        name = self.client.player.name
        warning = player_words.deleting(name)
        if await ask(self.app, "Delete me", warning) == "delete":
            await self.prism.session.delete_player()
            self.app.exit(message=Text(player_words.deleted(name)))


def _state(result: HeldResult) -> str:
    return "Removed" if result.removed else "Held"
