"""The profile file: for each profile, the server it last used, its tokens on each server, and its settings.

Later releases must open it. Fields that this release does not know are kept as they are.
"""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import platformdirs

from prism_cli.platform.errors import CommandError

VERSION = 1
APP_NAME = "prism-sort"

Fields = dict[str, Any]


class _Profile(msgspec.Struct):
    server: str | None = None
    tokens: dict[str, list[str]] = {}
    practice_clock: bool = True
    made_up_names: dict[str, str] = {}


class _File(msgspec.Struct):
    version: int
    profiles: dict[str, _Profile]


def config_folder() -> Path:
    return Path(os.environ.get("PRISM_CONFIG_DIR") or platformdirs.user_config_dir(APP_NAME, appauthor=False))


def data_folder() -> Path:
    return Path(os.environ.get("PRISM_DATA_DIR") or platformdirs.user_data_dir(APP_NAME, appauthor=False))


class Profile:
    """One named profile in the file. Every change is read, made and written under a lock."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.path = config_folder() / "profiles.json"

    def server(self) -> str | None:
        return self._mine().server

    def tokens(self, server: str) -> list[str]:
        """Newest first. Older ones stay, since a token is a guest's only key and a database can be restored."""
        return self._mine().tokens.get(server, [])

    @cached_property
    def practice_clock(self) -> bool:
        """Read once, since every drawing of a board asks."""
        return self._mine().practice_clock

    def toggle_practice_clock(self) -> None:
        self.practice_clock = not self.practice_clock
        with self._editing() as profile:
            profile["practice_clock"] = self.practice_clock

    def made_up_name(self, server: str) -> str | None:
        """The name that the server gave a new player, until they choose to keep it."""
        return self._mine().made_up_names.get(server)

    def set_made_up_name(self, server: str, name: str | None) -> None:
        if self.made_up_name(server) != name:
            with self._editing() as profile:
                names = profile.setdefault("made_up_names", {}) | {server: name}
                profile["made_up_names"] = {key: each for key, each in names.items() if each is not None}

    def remember_server(self, server: str) -> None:
        if self.server() != server:
            with self._editing() as profile:
                profile["server"] = server

    def keep_token(self, server: str, token: str) -> None:
        if self.tokens(server)[:1] != [token]:
            with self._editing() as profile:
                tokens = profile.setdefault("tokens", {})
                tokens[server] = [token, *(old for old in tokens.get(server, []) if old != token)]

    def drop_token(self, server: str, token: str) -> None:
        with self._editing() as profile:
            tokens = profile.setdefault("tokens", {})
            tokens[server] = [old for old in tokens.get(server, []) if old != token]

    def check_writable(self) -> None:
        """Fail before a token is issued that could not be kept."""
        with self._editing():
            pass

    def _mine(self) -> _Profile:
        return msgspec.convert(self._read()["profiles"].get(self.name, {}), _Profile)

    def _read(self) -> Fields:
        try:
            fields: Fields = json.loads(self.path.read_bytes())
            if isinstance(fields, dict) and isinstance(fields.get("version"), int) and fields["version"] > VERSION:
                raise CommandError(f"{self.path} was written by a newer prism. Upgrade to use it.")
            msgspec.convert(fields, _File)
        except FileNotFoundError:
            return {"version": VERSION, "profiles": {}}
        except OSError as error:
            raise CommandError(f"Cannot read {self.path}: {error.strerror}.") from None
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            cause = (
                f"line {error.lineno} is not JSON" if isinstance(error, json.JSONDecodeError) else "its layout is wrong"
            )
            raise CommandError(f"{self.path} is damaged: {cause}. Mend it or move it away.") from None
        return fields

    @contextmanager
    def _editing(self) -> Iterator[Fields]:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with _locked(self.path.with_suffix(".lock")):
                fields = self._read()
                yield fields["profiles"].setdefault(self.name, {})
                _replace(self.path.resolve(), json.dumps(fields, indent=2) + "\n")
        except OSError as error:
            raise CommandError(f"Cannot write {self.path}: {error.strerror}.") from None


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Without it, two commands at once would each write the file as it was before the other's token."""
    handle = os.open(path, os.O_CREAT | os.O_RDWR, 0o600)
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)


def _replace(path: Path, text: str) -> None:
    # mkstemp makes the file readable by its owner alone.
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name, suffix=".new")
    try:
        with open(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
