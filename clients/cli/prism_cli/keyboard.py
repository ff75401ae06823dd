"""Letter keys, whatever the keyboard's layout."""

# The Russian layout, key by key.
_LATIN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def latin_key(typed: str) -> str:
    """The small Latin letter on the key that typed this letter. Any other text is only put in lower case."""
    return typed.lower().translate(_LATIN) if len(typed) == 1 else typed.lower()
