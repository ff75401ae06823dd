"""Checking what an authenticator has signed. It is imported in a thread at first use, as `webauthn` loads slowly."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from webauthn import base64url_to_bytes, verify_authentication_response, verify_registration_response
from webauthn.helpers import bytes_to_base64url

from prism_protocol import Refusal, requests
from prism_server.players.passkey_store import Passkey

# WebAuthn's own limit, which the library does not check.
_LONGEST_ID_BYTES = 1023


def new_credential(made: requests.PasskeyAdd, challenge: str, origin: str) -> tuple[str, str, int]:
    """Its id, public key and count of signatures."""
    response = {"clientDataJSON": made.client_data, "attestationObject": made.attestation}
    with _refusing():
        verified = verify_registration_response(
            credential=_credential(made.credential, response),
            expected_challenge=base64url_to_bytes(challenge),
            expected_rp_id=urlsplit(origin).hostname or "",
            expected_origin=origin,
        )
    credential, public_key = map(bytes_to_base64url, (verified.credential_id, verified.credential_public_key))
    if credential != made.credential or len(verified.credential_id) > _LONGEST_ID_BYTES:
        raise Refusal.BAD_PASSKEY.error()
    return credential, public_key, verified.sign_count


def signed_by(passkey: Passkey, proof: requests.PasskeyProof, challenge: str) -> Passkey:
    """With its new count. The origin is the stored one, since a relay could forge that of the connection."""
    response = {
        "clientDataJSON": proof.client_data,
        "authenticatorData": proof.authenticator_data,
        "signature": proof.signature,
    }
    with _refusing():
        verified = verify_authentication_response(
            credential=_credential(proof.credential, response),
            expected_challenge=base64url_to_bytes(challenge),
            expected_rp_id=urlsplit(passkey.origin).hostname or "",
            expected_origin=passkey.origin,
            credential_public_key=base64url_to_bytes(passkey.public_key),
            credential_current_sign_count=passkey.sign_count,
        )
    return passkey._replace(sign_count=verified.new_sign_count)


def _credential(credential: str, response: dict[str, str]) -> dict[str, object]:
    return {"id": credential, "rawId": credential, "type": "public-key", "response": response}


@contextmanager
def _refusing() -> Iterator[None]:
    """Besides its own errors, the library lets those of its parsers through, of any type."""
    try:
        yield
    except Exception:
        raise Refusal.BAD_PASSKEY.error() from None
