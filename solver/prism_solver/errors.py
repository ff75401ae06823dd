"""The base of the errors that are worded for a person."""


class ExplainedError(ValueError):
    """`reason` is a stable name for the cause and `params` the values in the message, so that it can be translated."""

    def __init__(self, message: str = "", reason: str = "", **params: int | str) -> None:
        super().__init__(message)
        self.reason, self.params = reason, params
