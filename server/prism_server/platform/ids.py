"""Identifiers and secrets."""

import hashlib
import secrets
import unicodedata

# Without the letters and digits that people mistake for each other.
_SPOKEN = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_SORTED = "0123456789abcdefghjkmnpqrstvwxyz"


def random_text(alphabet: str, length: int) -> str:
    number = secrets.randbelow(len(alphabet) ** length)
    return _spell(number, alphabet, length)


def _spell(number: int, alphabet: str, length: int) -> str:
    base = len(alphabet)
    return "".join(alphabet[number // base**place % base] for place in reversed(range(length)))


def random_id() -> str:
    return random_text(_SORTED, 12)


def copy_id(original: str) -> str:
    """The id of a restored or moved database: new to Redis, but of the same site to browsers."""
    return f"{site_id(original)}.{random_id()}"


def site_id(instance: str) -> str:
    """What a database's id has in common with those of its copies."""
    return instance.partition(".")[0]


def timed_id(now: int) -> str:
    """Sorts by time, which keeps the rows being written close together on disk; 50 bits stay unguessable."""
    return timed_id_floor(now) + random_text(_SORTED, 10)


def timed_id_floor(moment: int) -> str:
    """Sorts before every id made since that moment."""
    return _spell(moment, _SORTED, 9)


def spoken_code(length: int) -> str:
    """A code for people to read out and type."""
    return random_text(_SPOKEN, length)


def as_typed(code: str) -> str:
    """A code however a person typed it: in any case or width, with spaces, dashes or a full stop."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).upper()))


def token() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """Secrets are random, not chosen by people, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()


def fingerprint(an_id: str) -> str:
    """Stands for an id or a secret where that should not be written out."""
    return hashlib.blake2b(an_id.encode(), digest_size=8).hexdigest()
