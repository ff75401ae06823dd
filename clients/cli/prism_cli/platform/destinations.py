"""Where a command, a key or a link leads."""


class Destination:
    """A feature declares its own in `destinations.py`, and says in its two `routes.py` how each client gets there."""


class Home(Destination):
    """The first screen."""
