"""Duels as a mode."""

from collections.abc import Sequence

from prism_protocol import Refusal, replies
from prism_server.friends import duel_store, notice_store
from prism_server.friends.records import Notice
from prism_server.friends.rules import DUEL_MS
from prism_server.games.mode import Mode, Win
from prism_server.games.rules import Deal, GameInfo, Header, is_copy
from prism_server.platform import ids
from prism_server.platform.clock import Clock
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx


class _Timed:
    """The label of a duel's game. It names no rival, since watchers get it too."""

    def add_to(self, frame: replies.Game) -> None:
        frame.timed = True


_TIMED = _Timed()


class DuelMode(Mode):
    """Neither player gets help with the board before their turn is over, and until then nobody else sees it."""

    def __init__(self, now: Clock) -> None:
        self._now = now

    async def check_hint(self, db: Reader, player: str, deal: Deal, game: GameInfo | None = None) -> None:
        await self.check_practice(db, player, deal)

    async def check_practice(self, db: Reader, player: str, deal: Deal) -> None:
        for duel in await duel_store.of_player(db, player, self._now()) if deal.day is None else ():
            if not (duel.sent and duel.player == player) and is_copy(deal.tubes, duel.deal):
                raise Refusal.NO_HELP_IN_DUEL.error()

    async def blind_viewers(
        self, db: Reader, viewers: Sequence[str], deal: Deal, game: GameInfo | None = None
    ) -> set[str]:
        """Everybody, since the friend could come as a stranger."""
        if game is None or deal.day is not None:
            return set()
        duels = await duel_store.begun_by(db, [game.player], self._now())
        return set(viewers) - {game.player} if any(is_copy(duel.deal, deal.tubes) for duel in duels) else set()

    async def describe(self, db: Reader, headers: Sequence[Header]) -> None:
        for header in headers:
            if header.info.kind == "duel":
                header.labels += (_TIMED,)

    async def on_finish(self, tx: Tx, wins: Sequence[Win]) -> None:
        wins, now = [win for win in wins if win.info.kind == "duel"], self._now()
        for win in wins:
            win.ghost_pool = None
        games = {win.info.id for win in wins}
        begun = await duel_store.begun_by(tx, [win.info.player for win in wins], now)
        sent = [
            duel._replace(sent=1, expires_at=now + DUEL_MS) for duel in begun if duel.game in games and not duel.sent
        ]
        await duel_store.put(tx, sent)
        notices = [
            Notice(
                duel.other, duel.player, "duel", "", ids.random_id(), now, now + DUEL_MS, game=duel.game, size=duel.size
            )
            for duel in sent
        ]
        await notice_store.put(tx, notices)
