"""The games that one command has opened. They outlive their screens, and so do their unsent actions."""

import asyncio
from collections.abc import Callable
from typing import Self

from prism_cli.client import Client
from prism_cli.games import words as game_words
from prism_cli.games.saving.outbox import Outbox, count_kept
from prism_cli.games.saving.played_game import PlayedGame
from prism_cli.games.saving.sending import send_kept
from prism_cli.platform import words
from prism_cli.platform.session import Session
from prism_protocol.replies import Game


class OpenGames:
    """One `PlayedGame` for each game, however often it is opened. `on_answer` is called as the server answers."""

    def __init__(self, client: Client, outbox: Outbox, *, waits_out_busy: bool) -> None:
        self.on_answer: Callable[[], None] = lambda: None
        self._client = client
        self._outbox = outbox
        self._waits_out_busy = waits_out_busy
        self._games: dict[str, PlayedGame] = {}

    @classmethod
    def of(cls, client: Client, server: str, *, waits_out_busy: bool) -> Self:
        return cls(client, Outbox(server, client.player.id, client.token), waits_out_busy=waits_out_busy)

    @staticmethod
    def note_of_kept(server: str, token: str) -> str | None:
        return game_words.kept(actions) if (actions := count_kept(server, token)) else None

    async def send_kept(self) -> list[str]:
        return await send_kept(self._client, self._outbox)

    def open(self, game: Game) -> PlayedGame:
        if game.game not in self._games:
            self._games[game.game] = PlayedGame(
                self._client, self._outbox, game, self._answered, waits_out_busy=self._waits_out_busy
            )
        self._games[game.game].catch_up()
        return self._games[game.game]

    def held(self) -> list[Game]:
        return [played.saved for played in self._games.values()]

    def share_text(self) -> str | None:
        return next((played.share for played in reversed(self._games.values()) if played.share), None)

    def take_refusals(self) -> list[str]:
        return [refusal for played in self._games.values() if (refusal := played.take_refusal())]

    def unsaved_note(self) -> str | None:
        if not (waiting := self._waiting()):
            return None
        return game_words.unsaved(self._unsaved_count(), is_won=any(played.is_won for played in waiting))

    def parting_note(self) -> str | None:
        """What becomes of the unsent actions when the command ends."""
        if not (waiting := self._waiting()):
            return None
        if all(played.is_on_disk for played in waiting):
            return game_words.kept(self._unsaved_count())
        return (
            f"{words.count(self._unsaved_count(), 'move')} could be neither sent nor written to this computer's disk."
        )

    async def wait_for_answers(self) -> None:
        await asyncio.gather(*(played.wait_for_answers() for played in self._games.values()))

    async def stop(self) -> None:
        await asyncio.gather(*(played.stop() for played in self._games.values()))

    async def forget(self) -> None:
        await self.stop()
        self._games.clear()
        for batch in self._outbox.batches():
            self._outbox.drop(*batch)

    def _answered(self) -> None:
        self.on_answer()

    def _waiting(self) -> list[PlayedGame]:
        return [played for played in self._games.values() if played.unsaved]

    def _unsaved_count(self) -> int:
        return sum(len(played.unsaved) for played in self._games.values())


def open_games(session: Session) -> OpenGames:
    assert isinstance(session.unsent, OpenGames)
    return session.unsent
