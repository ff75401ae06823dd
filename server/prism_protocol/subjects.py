"""Pushes are whole states, so of two on one subject only the later need be sent."""

from collections.abc import Hashable

from prism_protocol import replies
from prism_protocol.fields import Message

# A reply of these types is built at the moment of sending, so it outdates any push on its subject that still waits.
OUTDATES_PUSHES = (replies.Game, replies.Race, replies.Tv, replies.Event)


def subject_of(message: Message) -> Hashable:
    if isinstance(message, replies.Game | replies.Gone):
        return message.game
    if isinstance(message, replies.Race):
        return message.race
    if isinstance(message, replies.Event | replies.EventScreen):
        return type(message), message.event
    if isinstance(message, replies.Audience):
        return type(message), message.of
    if isinstance(message, replies.Leaderboard):
        return message.board, message.beside
    if isinstance(message, replies.LeagueChange):
        # It is no whole state, so the server makes it cover whatever it replaces.
        return replies.League
    return type(message)
