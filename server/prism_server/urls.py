"""URLs as they may be shown."""

import re


def without_secrets(url: str) -> str:
    """No user, password or query, even if the URL is malformed."""
    scheme, separator, rest = url.partition("://")
    if not separator:
        return "the given address"
    return f"{scheme}://{re.split(r'[?#]', rest.rpartition('@')[2])[0]}"
