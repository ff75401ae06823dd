"""Players put straight into a database, and made moderators."""

from prism_server.admin.moderation import Operator
from prism_server.players import store
from prism_server.players.rules import Profile


def insert_player(tx, player, name=None):
    return store.insert(tx, [Profile(player, name or player, False, False, 0, 0)])


def operator_of(node):
    """What `prism admin` would do, without the start of a process."""
    return Operator(node.db, node.app.moderation.actions)
