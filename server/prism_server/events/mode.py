"""An event's rounds as a mode."""

from collections.abc import Sequence

from prism_protocol import Refusal
from prism_server.events import people, store
from prism_server.events.scoring import score_wins
from prism_server.games.mode import Mode, Win
from prism_server.games.rules import Deal, GameInfo, Header, is_copy
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx


class EventMode(Mode):
    """Until a round ends, only those who have sorted its board can see it in other games, or get any help with it."""

    async def check_hint(self, db: Reader, player: str, deal: Deal, game: GameInfo | None = None) -> None:
        for event, entrant in await store.entries_of(db, player, running_only=True):
            if (running := event.running_deal) is None or (played := entrant.played.get(event.round)) is None:
                continue
            # Another game on that deal would do as well, and a supplied board may be any position of it.
            would_help = not played.finished and (running.tubes == deal.tubes or deal.size is None)
            if would_help or (game is not None and played.game == game.id):
                raise Refusal.NO_HINTS_IN_EVENT.error()

    def check_ghost(self, game: GameInfo) -> None:
        if game.is_under_nickname:
            raise Refusal.EVENT_GHOST.error()

    async def check_practice(self, db: Reader, player: str, deal: Deal) -> None:
        for event, entrant in await store.entries_of(db, player, running_only=True):
            is_unsorted = event.round in entrant.played and not entrant.has_finished(event.round)
            if is_unsorted and event.running_deal is not None and is_copy(deal.tubes, event.running_deal.tubes):
                raise Refusal.BOARD_OF_AN_EVENT.error()
        # A race against a finisher's ghost would show anybody the board.
        if deal.day is None and await self.blind_viewers(db, [player], deal):
            raise Refusal.BOARD_OF_AN_EVENT.error()

    async def blind_viewers(
        self, db: Reader, viewers: Sequence[str], deal: Deal, game: GameInfo | None = None
    ) -> set[str]:
        """Today's board is everybody's, so games on it outside the event are hidden only from the round's players."""
        blind: set[str] = set()
        for event in await store.running_on(db, [deal.tubes]):
            entrants = await store.entrants_among(db, event.code, viewers)
            finishers = {player for player, entrant in entrants.items() if entrant.has_finished(event.round)}
            dealt = {player for player, entrant in entrants.items() if event.round in entrant.played}
            is_the_event_s = deal.day is None or (game is not None and game.event == event.code)
            blind |= (set(viewers) if is_the_event_s else dealt) - finishers
        return blind

    async def describe(self, db: Reader, headers: Sequence[Header]) -> None:
        await people.fill_headers(db, headers)

    async def on_finish(self, tx: Tx, wins: Sequence[Win]) -> None:
        await score_wins(tx, wins)
