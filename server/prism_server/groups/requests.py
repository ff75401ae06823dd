"""Founding, joining and leaving groups, and reading their leagues and leaderboards."""

from functools import partial

from prism_protocol import Refusal, replies, requests
from prism_server.groups import membership, rules, store, views
from prism_server.groups.feed import LeagueFeed, as_member_sees
from prism_server.groups.leagues import read_league
from prism_server.groups.owning import new_link
from prism_server.leaderboards.feed import Roster, Subset
from prism_server.leaderboards.requests import LeaderboardRequests
from prism_server.platform import days, ids
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.router import DeferredReply
from prism_server.platform.session import Session
from prism_server.players.naming import Naming


class GroupRequests:
    """Answers what any player or member may ask of a group."""

    def __init__(self, node: Node, leaderboards: LeaderboardRequests, feed: LeagueFeed, naming: Naming) -> None:
        self._db, self._now, self._naming = node.db, node.now, naming
        self._leaderboards, self._feed = leaderboards, feed

    async def create(self, session: Session, request: requests.GroupCreate) -> replies.Group:
        name, link = self._naming.title(request.name), new_link()

        async def create_and_join(tx: Tx) -> replies.Group:
            await store.create(tx, ids.random_id(), link, name, session.player)
            return await self._join(tx, link, session.player)

        return await self._db.write(create_and_join)

    async def invitation(self, session: Session, request: requests.GetGroupInvitation) -> replies.Group:
        group = await membership.open_to(self._db, request.group, session.player)
        members = await store.members(self._db, group.code)
        inviter = next((each.player for each in members if each.player.id == request.by and not each.banned), None)
        return replies.Group(group.link, group.name, group.members, inviter)

    async def join(self, session: Session, request: requests.GroupJoin) -> replies.Group:
        return await self._db.write(lambda tx: self._join(tx, request.group, session.player))

    async def leave(self, session: Session, request: requests.GroupLeave) -> replies.Ok:
        async def leave(tx: Tx) -> None:
            if group := await store.by_link(tx, request.group):
                await membership.leave(tx, [group], session.player)

        await self._db.write(leave)
        return replies.Ok()

    async def leaderboard(
        self, session: Session, request: requests.GetLeaderboard
    ) -> replies.Leaderboard | DeferredReply:
        if (group := await store.by_link(self._db, request.group or "")) is None:
            raise Refusal.NOT_IN_GROUP.error()
        subset = Subset(store.group_topic(group.code), partial(self._roster, group.code))
        return await self._leaderboards.read(session, request, subset)

    async def league(self, session: Session, request: requests.GetLeague) -> replies.League:
        season = rules.parse_season(request.first_day, request.last_day)
        league = await self._read_league(session, request.group, season)
        if request.follow:
            self._feed.add(session, (league.id, season), league, takes_changes=request.changes)
        elif request.follow is not None:
            self._feed.follows.end(session)
        return league

    async def league_csv(self, session: Session, request: requests.GetLeagueCsv) -> replies.File:
        season = rules.parse_season(request.first_day, request.last_day)
        return views.season_file(await self._read_league(session, request.group, season))

    async def _join(self, tx: Tx, link: str, player: str) -> replies.Group:
        await membership.join(tx, await membership.open_to(tx, link, player), player, self._now())
        return views.for_member(await membership.joined_by(tx, link, player))

    async def _roster(self, code: str) -> Roster:
        group, members = await store.by_code(self._db, code), await store.members(self._db, code)
        return Roster(group.link if group else "", [member.player.id for member in members if not member.banned])

    async def _read_league(self, session: Session, link: str, season: rules.Season | None) -> replies.League:
        group = await membership.joined_by(self._db, link, session.player)
        league = await read_league(self._db, group, season, days.day_of(self._now()))
        return league if session.player == league.owner else as_member_sees(league)
