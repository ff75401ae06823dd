"""Making whole leagues of the changes that the server pushes."""

from copy import deepcopy

from prism_protocol.league_changes import with_change
from prism_protocol.replies import League, LeagueChange, Reply
from prism_protocol.requests import GetLeague, Request


class FollowedLeague:
    """The last state of the league that is followed. It is a copy, since a program may change what it is given."""

    _league: League

    def make_whole(self, request: Request | None, reply: Reply) -> Reply:
        if isinstance(reply, LeagueChange):
            self._league = with_change(self._league, reply)
            return deepcopy(self._league)
        if isinstance(reply, League) and (request is None or (isinstance(request, GetLeague) and request.follow)):
            self._league = deepcopy(reply)
        return reply
