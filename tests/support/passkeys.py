"""An authenticator in software, for what a browser would never send."""

import hashlib
import json
import secrets
from types import SimpleNamespace

import cbor2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from webauthn.helpers import bytes_to_base64url as text

_PRESENT, _HAS_CREDENTIAL = 0x01, 0x40


def on_localhost(server):
    """The same server under a name, since passkeys do not work at a bare address."""
    url = server.url.replace("127.0.0.1", "localhost")
    return SimpleNamespace(url=url, ws_url=url.replace("http", "ws") + "/ws")


class Authenticator:
    """Like a synced passkey it keeps no count of its signatures, so only the challenge stops a replay."""

    def __init__(self, id_bytes=32):
        self._id, self._key = secrets.token_bytes(id_bytes), ec.generate_private_key(ec.SECP256R1())

    def create(self, asked, origin):
        point = self._key.public_key().public_numbers()
        public_key = cbor2.dumps({1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)})
        data = _data(asked, _PRESENT | _HAS_CREDENTIAL) + bytes(16) + len(self._id).to_bytes(2) + self._id + public_key
        return {
            "credential": text(self._id),
            "client_data": text(_client_data("create", asked, origin)),
            "attestation": text(cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data})),
        }

    def sign(self, asked, origin):
        data, client_data = _data(asked, _PRESENT), _client_data("get", asked, origin)
        signature = self._key.sign(data + hashlib.sha256(client_data).digest(), ec.ECDSA(hashes.SHA256()))
        parts = {"credential": self._id, "client_data": client_data, "authenticator_data": data, "signature": signature}
        return {name: text(part) for name, part in parts.items()}


def _data(asked, flags):
    return hashlib.sha256(asked["rp_id"].encode()).digest() + bytes([flags]) + bytes(4)


def _client_data(kind, asked, origin):
    return json.dumps({"type": f"webauthn.{kind}", "challenge": asked["challenge"], "origin": origin}).encode()
