"""The files that hold actions which the server has yet to answer.

Each action is a file of its own, written once and deleted once, so several terminals need no lock.
"""

import hashlib
import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from prism_cli.platform.profiles import data_folder

Kind = Literal["pour", "undo", "reset", "hint"]


class Action(msgspec.Struct, frozen=True):
    """A numbered action. `batch` is shared by those that one terminal made on one game.

    A pour that sorts the board carries the whole `line`, so that the win can be made again from any position.
    """

    batch: str
    game: str
    seq: int
    kind: Kind
    tubes: tuple[int, int] | None = None
    line: list[tuple[int, int]] | None = None


class _File(msgspec.Struct):
    player: str
    # A digest of the token, by which a command that cannot connect still knows its own player's actions.
    device: str
    action: Action


class Outbox:
    """One player's unsent actions on one server."""

    def __init__(self, server: str, player: str, token: str) -> None:
        self._server = server
        self._player = player
        self._device = _digest(token)

    def keep(self, action: Action) -> bool:
        """False if the disk refused it. The game can go on all the same."""
        path = self._path(action)
        draft = path.with_suffix(".new")
        try:
            data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.write_bytes(msgspec.json.encode(_File(self._player, self._device, action)))
            os.replace(draft, path)
        except OSError:
            return False
        return True

    def drop(self, *actions: Action) -> None:
        # The last goes first: left behind by a kill, it could later fit a board that it was not made on.
        for action in reversed(actions):
            with suppress(OSError):
                self._path(action).unlink()

    def batches(self) -> list[list[Action]]:
        """Each in order. Of two on one game only the first may fit, so the longest comes first."""
        batches = defaultdict(list)
        for file in sorted(_read(self._server), key=lambda file: file.action.seq):
            if file.player == self._player:
                batches[file.action.batch].append(file.action)
        return sorted(batches.values(), key=len, reverse=True)

    def _path(self, action: Action) -> Path:
        return _folder(self._server) / f"{_digest(action.batch)}-{action.seq}.json"


def count_kept(server: str, token: str) -> int:
    return sum(file.device == _digest(token) for file in _read(server))


def _read(server: str) -> list[_File]:
    files = []
    for path in _folder(server).glob("*.json"):
        # Another terminal may have sent it just now, or a power cut may have left it empty.
        with suppress(OSError, msgspec.DecodeError):
            files.append(msgspec.json.decode(path.read_bytes(), type=_File))
    return files


def _folder(server: str) -> Path:
    return data_folder() / "unsent" / _digest(server)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
