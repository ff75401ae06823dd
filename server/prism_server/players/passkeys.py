"""Adding a passkey, and proving to be its owner."""

import asyncio
from urllib.parse import urlsplit

from prism_protocol import Refusal, replies, requests
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.platform.net.addresses import parse_address
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players import limits, passkey_store
from prism_server.players.passkey_store import Passkey


class Passkeys:
    """Each challenge belongs to one token, and is used up by the first answer, right or wrong."""

    def __init__(self, node: Node) -> None:
        self._db, self._now = node.db, node.now

    async def challenge(self, session: Session, _request: requests.GetPasskeyChallenge) -> replies.PasskeyChallenge:
        host = urlsplit(_secure_origin(session)).hostname or ""
        mine = [passkey.credential for passkey in await passkey_store.of_player(self._db, session.player)]
        reply = replies.PasskeyChallenge(ids.token(), host, mine, self._now() + limits.PASSKEY_CHALLENGE_MS)
        await self._db.write(
            lambda tx: passkey_store.set_challenge(tx, session.token_hash, reply.challenge, reply.expires_at)
        )
        return reply

    async def checked_new(self, session: Session, request: requests.PasskeyAdd) -> Passkey:
        origin, challenge = _secure_origin(session), await self._take_challenge(session.token_hash)

        def check() -> tuple[str, str, int]:
            from prism_server.players.passkey_checks import new_credential

            return new_credential(request, challenge, origin)

        credential, public_key, count = await asyncio.to_thread(check)
        return Passkey(credential, session.player, origin, public_key, count, None, self._now())

    async def proven(self, proof: requests.PasskeyProof, token_hash: str) -> Passkey:
        challenge = await self._take_challenge(token_hash)
        if (passkey := await passkey_store.find(self._db, proof.credential)) is None:
            raise Refusal.UNKNOWN_PASSKEY.error()

        def check() -> Passkey:
            from prism_server.players.passkey_checks import signed_by

            return signed_by(passkey, proof, challenge)

        return await asyncio.to_thread(check)

    async def _take_challenge(self, token_hash: str) -> str:
        challenge = await self._db.write(lambda tx: passkey_store.take_challenge(tx, token_hash, self._now()))
        if challenge is None:
            raise Refusal.PASSKEY_CHALLENGE_GONE.error()
        return challenge


async def keep(tx: Tx, passkey: Passkey) -> None:
    if await passkey_store.find(tx, passkey.credential):
        raise Refusal.PASSKEY_TAKEN.error()
    if len(await passkey_store.of_player(tx, passkey.player)) >= limits.PASSKEYS_PER_PLAYER:
        raise Refusal.TOO_MANY_PASSKEYS.error(most=limits.PASSKEYS_PER_PLAYER)
    await passkey_store.add(tx, passkey)


def _secure_origin(session: Session) -> str:
    """Browsers make passkeys only for a host's name, and without TLS only for localhost."""
    parts = urlsplit(origin := session.caller.origin or "")
    host = parts.hostname or ""
    if not host or parse_address(host) or not (parts.scheme == "https" or f".{host}".endswith(".localhost")):
        raise Refusal.PASSKEYS_NEED_HTTPS.error()
    return origin
