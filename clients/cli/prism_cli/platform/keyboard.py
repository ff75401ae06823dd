"""Letter keys, whatever the keyboard's layout."""

# For each layout, its letters and the Latin ones on the same keys.
_LAYOUTS = {
    "Russian and Ukrainian": ("йцукенгшщзфыівапролдячсмить", "qwertyuiopassdfghjklzxcvbnm"),
    "Greek": ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    "Hebrew": ("קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"),
    "Arabic": ("ضصثقفغعهخحشسيبلاتنمئءؤرىة", "qwertyuiopasdfghjklzxcvnm"),
}
_LATIN = {letter: key for letters, keys in _LAYOUTS.values() for letter, key in zip(letters, keys, strict=True)}


def latin_key(typed: str) -> str:
    """The small Latin letter on the key that typed this letter. Any other text is only put in lower case."""
    return _LATIN.get(typed.lower(), typed.lower())
