"""Identifiers and secrets."""

import hashlib
import secrets

# Without the letters and digits that people mistake for each other.
_SPOKEN = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_SORTED = "0123456789abcdefghjkmnpqrstvwxyz"


def _random(alphabet: str, length: int) -> str:
    number = secrets.randbelow(len(alphabet) ** length)
    return _spell(number, alphabet, length)


def _spell(number: int, alphabet: str, length: int) -> str:
    base = len(alphabet)
    return "".join(alphabet[number // base**place % base] for place in reversed(range(length)))


def random_id() -> str:
    return _random(_SORTED, 12)


def game_id(now: int) -> str:
    """Sorts by time, which keeps the logs being written close together on disk; 50 bits stay unguessable."""
    return game_id_floor(now) + _random(_SORTED, 10)


def game_id_floor(moment: int) -> str:
    """Sorts before the id of every game begun since that moment."""
    return _spell(moment, _SORTED, 9)


def race_code() -> str:
    return _random(_SPOKEN, 6)


def group_code() -> str:
    return _random(_SPOKEN, 12)


def device_code() -> str:
    return f"{_random(_SPOKEN, 4)}-{_random(_SPOKEN, 4)}"


def as_typed(code: str) -> str:
    """A code however a person typed it."""
    return "".join(code.upper().replace("-", " ").split())


def token() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """Secrets are random, not chosen by people, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()
