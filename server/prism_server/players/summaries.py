"""The replies about a player that several features fill in: `account`, `stats` and `export`."""

from prism_protocol import replies, requests
from prism_server.platform.database.engine import Reader
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players import device_store, store
from prism_server.players.devices import devices_of
from prism_server.players.followed import FollowedReply
from prism_server.players.hooks import PlayerHooks


async def account_of(db: Reader, hooks: PlayerHooks, player: str) -> replies.Account:
    profile, ways = await store.load(db, player), await device_store.ways_in(db, player)
    account = replies.Account(
        profile.player,
        profile.private,
        rating=0,
        rated_races=0,
        devices=ways.devices,
        groups=[],
        has_results=ways.has_results,
        recoverable=ways.recoverable,
        moderator=profile.moderator,
        name_locked=profile.name_locked,
        renamed_from=profile.renamed_from,
        in_charge=await store.meets_any(db, player, hooks.in_charge),
    )
    await hooks.account.run(db, player, account)
    return account


class Summaries:
    """Begins each reply with what `players` knows, and has the other features fill in the rest."""

    def __init__(self, node: Node, hooks: PlayerHooks) -> None:
        self._db, self._hooks = node.db, hooks
        self._account = FollowedReply(
            node,
            hooks,
            lambda session: account_of(node.db, hooks, session.player),
            lambda account: {topic for topics_of in hooks.account_topics for topic in topics_of(account)},
        )

    async def account(self, session: Session, request: requests.GetAccount) -> replies.Account:
        return await self._account.answer(session, request.follow)

    async def stats(self, session: Session, _request: requests.GetStats | None = None) -> replies.Stats:
        stats = replies.Stats(streak=0, best_streak=0, solved=0, on_par=0, rating=0, rated_races=0, sizes=[], days=[])
        await self._hooks.stats.run(self._db, session.player, stats)
        return stats

    async def export(self, session: Session, request: requests.GetExport) -> replies.Export:
        export = replies.Export(
            account=await account_of(self._db, self._hooks, session.player),
            created_at=(await store.load(self._db, session.player)).created_at,
            stats=await self.stats(session),
            revealed_days=[],
            races=[],
            games=[],
            next=None,
        )
        if request.after is None:
            export.ways_in = await devices_of(self._db, session)
            await self._hooks.export.run(session, request, export)
        else:
            # Whatever grows with a history would otherwise be sent again with each page of it.
            export.stats.days, export.stats.calendar = [], []
        await self._hooks.export_page.run(session, request, export)
        return export
