"""Finding out who says `hello`, by whichever way in they bring, or making them a new guest."""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from prism_protocol import Refusal, RefusedError, requests
from prism_server.platform import ids
from prism_server.platform.buckets import Buckets
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Caller
from prism_server.platform.turned_away import AddressLimit
from prism_server.players import device_store, limits, passkey_store, recovery_keys
from prism_server.players.changes import NewGuest, PlayerChanges
from prism_server.players.device_store import Device
from prism_server.players.names import clean_name
from prism_server.players.naming import Naming
from prism_server.players.passkeys import Passkeys
from prism_server.players.rules import Profile

_DEVICE_NAME_CHARACTERS = 64


class SignIn(NamedTuple):
    """A player at the door, and their token."""

    profile: Profile
    token: str
    is_new: bool = False


def device_name(request: requests.Hello) -> str | None:
    return clean_name(request.device, _DEVICE_NAME_CHARACTERS) if request.device else None


class SigningIn:
    """Guessing is limited by address: codes, keys and passkeys share one allowance."""

    def __init__(self, node: Node, changes: PlayerChanges, naming: Naming, passkeys: Passkeys) -> None:
        self._node, self._changes, self._naming, self._passkeys = node, changes, naming, passkeys
        self._guests = Buckets(limits.GUESTS_PER_ADDRESS, enforced=node.config.rate_limits)
        self._tries = Buckets(limits.CODE_TRIES_PER_ADDRESS, enforced=node.config.rate_limits)

    async def admit(self, request: requests.Hello, caller: Caller) -> SignIn:
        arrival = await self._identify(request, caller)
        _check_ban(request, arrival.profile)
        if request.bot and not (arrival.profile.bot or arrival.profile.banned):
            player, now = arrival.profile.id, self._node.now()
            profile = await self._node.db.write(lambda tx: self._changes.change(tx, player, now, bot=True))
            return arrival._replace(profile=profile)
        return arrival

    async def _identify(self, request: requests.Hello, caller: Caller) -> SignIn:
        db, now = self._node.db, self._node.now
        if (key := request.key) is not None:
            with self._counted_try(caller.address):
                return await self._add_device(request, lambda tx: recovery_keys.owner(tx, key))
        if request.passkey is not None:
            with self._counted_try(caller.address):
                passkey = await self._passkeys.proven(request.passkey, ids.digest(request.token or ""))
                return await self._add_device(request, lambda tx: _use_passkey(tx, passkey, now()))
        if request.token is not None:
            if (profile := await _holder(db, request.token)) is None:
                raise Refusal.UNKNOWN_TOKEN.error()
            return SignIn(profile, request.token)
        if (code := request.code) is not None:
            with self._counted_try(caller.address):
                return await self._add_device(request, lambda tx: _use_code(tx, code, now()))
        if request.cookie and caller.cookie and (profile := await _holder(db, caller.cookie)):
            return SignIn(profile, caller.cookie)
        return await self._new_guest(request, caller.address)

    @contextmanager
    def _counted_try(self, address: str) -> Iterator[None]:
        """A right one is given back, so that a whole school can sign in."""
        if not self._tries.take(address, time.monotonic()):
            self._node.turned_away.note(AddressLimit.CODE_TRIES, address)
            raise Refusal.TOO_MANY_CODE_TRIES.error()
        yield
        self._tries.charge(address, -1)

    async def _add_device(self, request: requests.Hello, owner: Callable[[Tx], Awaitable[str]]) -> SignIn:
        async def add(tx: Tx) -> SignIn:
            player, now, token = await owner(tx), self._node.now(), request.token
            present = await device_store.by_token(tx, ids.digest(token)) if token else None
            if token is None or present is None or present.profile.id != player:
                token = ids.token()
                await device_store.add_another(tx, Device(ids.digest(token), player, device_name(request), now, now))
            profile = await _holder(tx, token)
            assert profile is not None
            # Here too, so that a refusal adds no device.
            _check_ban(request, profile)
            return SignIn(profile, token)

        return await self._node.db.write(add)

    async def _new_guest(self, request: requests.Hello, address: str) -> SignIn:
        name, token = None if request.name is None else self._naming.person(request.name), ids.token()
        guest = NewGuest(name, ids.digest(token), device_name(request), request.bot)
        if not self._guests.take(address, time.monotonic(), self._node.venues.factor(address)):
            self._node.turned_away.note(AddressLimit.GUESTS, address)
            raise Refusal.TOO_MANY_GUESTS.error()
        return SignIn(await self._node.db.write_in_batch(self._create_guests, guest, key=guest), token, is_new=True)

    async def _create_guests(self, tx: Tx, guests: list[NewGuest]) -> list[Profile | RefusedError]:
        return await self._changes.create_guests(tx, guests, self._node.now())


def _check_ban(request: requests.Hello, profile: Profile) -> None:
    if profile.banned and not request.even_if_banned:
        raise Refusal.BANNED.error()


async def _holder(db: Reader, token: str) -> Profile | None:
    signed_in = await device_store.by_token(db, ids.digest(token))
    return None if signed_in is None else signed_in.profile


async def _use_code(tx: Tx, code: str, now: int) -> str:
    if (player := await device_store.use_code(tx, ids.digest(ids.as_typed(code)), now)) is None:
        raise Refusal.BAD_DEVICE_CODE.error()
    return player


async def _use_passkey(tx: Tx, passkey: passkey_store.Passkey, now: int) -> str:
    if not await passkey_store.note_use(tx, passkey, now):
        raise Refusal.UNKNOWN_PASSKEY.error()
    return passkey.player
