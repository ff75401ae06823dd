"""Players put straight into a database, and made moderators."""

from prism_server.admin.moderation import Operator
from prism_server.players import store
from prism_server.players.rules import Profile


def insert_player(tx, player, name=None):
    """Last seen in the far future, or a node's sweep of idle guests could erase them during the test."""
    return store.insert(tx, [Profile(player, name or player, False, False, created_at=0, seen_at=2**50)])


def operator_of(node):
    """What `prism admin` would do, without the start of a process."""
    return Operator(node.db, node.app.moderation.actions)
