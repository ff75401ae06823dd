"""The ways into the queue: a player's report, an appeal, and the server's own holds."""

import time

from prism_protocol import Refusal, replies, requests
from prism_server.games.holds import HeldByTiming
from prism_server.games.results import OwnResultsByKind
from prism_server.moderation import limits, report_store, result_store
from prism_server.moderation.records import open_to_appeal
from prism_server.moderation.rules import Report, clean_note
from prism_server.platform import days
from prism_server.platform.buckets import Buckets
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.platform.turned_away import AddressLimit
from prism_server.players import store as player_store
from prism_server.players.hooks import PlayerHooks
from prism_server.players.summaries import account_of


class Reporting:
    """Guests cost nothing, so reports are limited by address as well as by player."""

    def __init__(self, node: Node, hooks: PlayerHooks, own_results: OwnResultsByKind) -> None:
        self._db, self._now, self._hooks, self._own_results = node.db, node.now, hooks, own_results
        self._turned_away = node.turned_away
        self._by_address = Buckets(limits.REPORTS_PER_ADDRESS, enforced=node.config.rate_limits)

    async def report(self, session: Session, request: requests.Report) -> replies.Ok:
        if (request.player is None) == (request.game is None):
            raise Refusal.NAME_ONE_SUBJECT.error()
        me, note = session.player, clean_note(request.note)
        if not self._by_address.take(session.caller.address, time.monotonic()):
            self._turned_away.note(AddressLimit.REPORTS, session.caller.address)
            raise Refusal.TOO_MANY_REPORTS_FROM_ADDRESS.error()

        async def add(tx: Tx) -> None:
            result = None if request.game is None else await result_store.load(tx, self._own_results, request.game)
            game, player = (result.game, result.player) if result else (None, request.player or "")
            if player == me:
                raise Refusal.REPORT_OF_SELF.error()
            now, name = self._now(), (await player_store.load(tx, player)).name
            report = Report(player, game, "report", now, me, note, None if game else name)
            if await report_store.is_repeat(tx, report):
                return
            if await report_store.count_made(tx, me, now - days.DAY_MS) >= limits.REPORTS_PER_PLAYER_AND_DAY:
                raise Refusal.TOO_MANY_REPORTS.error(most=limits.REPORTS_PER_PLAYER_AND_DAY)
            await report_store.add(tx, [report])

        await self._db.write(add)
        return replies.Ok()

    async def appeal(self, session: Session, request: requests.Appeal) -> replies.Account:
        me, note = session.player, clean_note(request.note)

        async def add(tx: Tx) -> replies.Account:
            if (result := await result_store.load(tx, self._own_results, request.game)).player != me:
                raise Refusal.NOT_YOUR_GAME.error()
            profile = await player_store.load(tx, me)
            looks = {each.game: each.look for each in await open_to_appeal(tx, self._own_results, profile.player)}
            if result.game not in looks:
                raise Refusal.NOT_HELD.error()
            if looks[result.game] == "not_asked":
                await report_store.add(tx, [Report(me, result.game, "appeal", self._now(), me, note)])
                tx.touch(player_store.player_topic(me))
            return await account_of(tx, self._hooks, me)

        return await self._db.write(add)


async def report_holds(tx: Tx, held: HeldByTiming) -> None:
    await report_store.add(tx, [Report(player, game, reason, at) for game, player, reason, at in held.rows])
