"""Registers the players feature."""

from prism_protocol import requests
from prism_server.platform.database.slices import delete_in_slices
from prism_server.platform.node import Node
from prism_server.players import device_store
from prism_server.players.changes import PlayerChanges
from prism_server.players.devices import DeviceRequests
from prism_server.players.erasure import Erasure
from prism_server.players.hooks import PlayerHooks
from prism_server.players.naming import Naming
from prism_server.players.outdating import Outdating
from prism_server.players.passkeys import Passkeys
from prism_server.players.presence import Presence
from prism_server.players.requests import AccountRequests
from prism_server.players.sessions import Sessions
from prism_server.players.signing_in import SigningIn
from prism_server.players.summaries import Summaries


class Players:
    """Who is connected, and their accounts."""

    def __init__(self, node: Node) -> None:
        self.hooks = hooks = PlayerHooks()
        self.naming = naming = Naming(node)
        self.changes = changes = PlayerChanges(node, hooks, naming)
        self.erasure = Erasure(node, hooks)
        self.presence = Presence(node, hooks)
        self.outdating = Outdating(node)
        passkeys = Passkeys(node)
        self.sessions = Sessions(node, hooks, self.presence, SigningIn(node, changes, naming, passkeys))
        accounts = AccountRequests(node, hooks, changes, self.erasure, self.sessions, naming)
        summaries = Summaries(node, hooks)
        devices = DeviceRequests(node, hooks, passkeys)

        node.router.greet = self.sessions.hello
        node.router.add(requests.SetAway, self.presence.set_away)
        node.router.add(requests.GetAccount, summaries.account)
        node.router.add(requests.GetStats, summaries.stats)
        node.router.add(requests.GetExport, summaries.export)
        node.router.add(requests.Rename, accounts.rename)
        node.router.add(requests.RenameSeen, accounts.rename_seen)
        node.router.add(requests.SetPrivate, accounts.set_private)
        node.router.add(requests.SignOutOthers, accounts.sign_out_others)
        node.router.add(requests.DeleteMe, accounts.delete_me)
        node.router.add(requests.GetDevices, devices.read)
        node.router.add(requests.GetDeviceCode, devices.device_code)
        node.router.add(requests.SignOut, devices.sign_out)
        node.router.add(requests.GetRecoveryKey, devices.recovery_key)
        node.router.add(requests.GetPasskeyChallenge, passkeys.challenge)
        node.router.add(requests.PasskeyAdd, devices.add_passkey)
        node.router.add(requests.PasskeyRemove, devices.remove_passkey)

        node.time_moved.add(self.presence.forget_other_nodes)
        node.clock_was_set.add(self.sessions.tell_time)
        node.starting.add(self.presence.start)
        node.stopping.add(self.presence.stop)
        node.every_hour(self.sessions.note_all_seen)
        node.every_hour(self.erasure.erase_idle_guests)
        node.every_hour(lambda: delete_in_slices(node.db, device_store.EXPIRED_CODES, node.settled_now))
