"""Registers the players feature."""

from prism_protocol import requests
from prism_server.platform.node import Node
from prism_server.players import store
from prism_server.players.changes import PlayerChanges
from prism_server.players.hooks import PlayerHooks
from prism_server.players.presence import Presence
from prism_server.players.reports import Reports
from prism_server.players.requests import AccountRequests
from prism_server.players.sessions import Sessions


class Players:
    """Who is connected, and their accounts."""

    def __init__(self, node: Node) -> None:
        self.hooks = hooks = PlayerHooks()
        self.changes = PlayerChanges(node, hooks)
        self.presence = Presence(node, hooks)
        self.sessions = Sessions(node, hooks, self.presence)
        accounts, reports = AccountRequests(node, hooks, self.changes, self.sessions), Reports(node, hooks)

        node.router.greet = self.sessions.hello
        node.router.add(requests.GetAccount, reports.account)
        node.router.add(requests.GetStats, reports.stats)
        node.router.add(requests.GetExport, reports.export)
        node.router.add(requests.Rename, accounts.rename)
        node.router.add(requests.SetPrivate, accounts.set_private)
        node.router.add(requests.GetDeviceCode, accounts.device_code)
        node.router.add(requests.SignOutOthers, accounts.sign_out_others)
        node.router.add(requests.DeleteMe, accounts.delete_me)

        node.starting.add(self.presence.start)
        node.stopping.add(self.presence.stop)
        node.every_hour(self.changes.erase_idle_guests)
        node.every_hour(lambda: node.db.write(lambda tx: store.delete_expired_device_codes(tx, node.now())))
