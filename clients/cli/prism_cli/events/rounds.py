"""A list of rounds, as it is typed."""


def read_rounds(text: str) -> tuple[str, ...]:
    """The server says which of them are not boards."""
    return tuple(text.lower().replace(",", " ").split())
