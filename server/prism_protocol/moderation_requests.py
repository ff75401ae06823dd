"""What a client may send about held results, reports and moderation."""

from prism_protocol import replies
from prism_protocol.base_request import BaseRequest
from prism_protocol.fields import Count, ModAction, Reference


class Report(BaseRequest, tag="report"):
    """Ask the moderators to look at one of: a player's name, and a game's result."""

    answered_by = (replies.Ok,)

    player: Reference | None = None
    game: Reference | None = None
    note: str | None = None


class Appeal(BaseRequest, tag="appeal"):
    """Ask the moderators to look at a held or removed result of mine."""

    answered_by = (replies.Account,)

    game: Reference
    note: str | None = None


class RenameSeen(BaseRequest, tag="rename_seen"):
    """Say that I have been told that a moderator changed my name to `name`."""

    answered_by = (replies.Account,)

    name: str


class GetModQueue(BaseRequest, tag="mod_queue"):
    """As a moderator, read the cases that wait."""

    answered_by = (replies.ModQueue,)
    only_reads = True

    offset: Count = 0


class ModSearch(BaseRequest, tag="mod_search"):
    """As a moderator, find players, nicknames and events: by id or code, or by a part of the name."""

    answered_by = (replies.ModMatches,)
    only_reads = True

    text: Reference


class GetModPlayer(BaseRequest, tag="mod_player"):
    """As a moderator, describe a player and their latest results."""

    answered_by = (replies.ModPlayer,)
    only_reads = True

    player: Reference


class GetModLog(BaseRequest, tag="mod_log"):
    """As a moderator, read the log, or one player's part of it; `before` is the `next` of the page before."""

    answered_by = (replies.ModLog,)
    only_reads = True

    player: Reference | None = None
    before: Reference | None = None


class ModAct(BaseRequest, tag="mod_act"):
    """As a moderator, do something about a game's result, a player, an event, or a player's nickname in an event."""

    answered_by = (replies.ModEntry,)
    once_only = True

    action: ModAction
    player: Reference | None = None
    game: Reference | None = None
    name: str | None = None
    note: str | None = None
    event: Reference | None = None


class ModUndo(BaseRequest, tag="mod_undo"):
    """As a moderator, take back an entry of the log."""

    answered_by = (replies.ModEntry,)
    once_only = True

    entry: Reference


ModeratorsRequest = GetModQueue | ModSearch | GetModPlayer | GetModLog | ModAct | ModUndo
