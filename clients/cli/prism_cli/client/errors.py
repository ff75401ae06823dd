"""The ways a request fails without the server having refused it."""


class ClientError(Exception):
    """The text is fit to show a person."""


class UnreachableError(ClientError):
    """No server answers, it has been away for longer than the client's patience, or the client is closed."""


class UnansweredError(ClientError):
    """The connection broke during a request that cannot safely be sent twice. It may have been applied."""


class SignedOutError(ClientError):
    """The token is void or the player is banned, so the client has stopped."""
