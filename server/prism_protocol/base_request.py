"""What all requests have in common."""

from typing import ClassVar

from prism_protocol.fields import Message


class BaseRequest(Message):
    """What each request declares besides its fields. Clients, the schema and the page's types all go by this."""

    answered_by: ClassVar[tuple[type[Message], ...]]
    # True if a second copy would make two of something, or be refused for what the first did.
    # Names of fields mean that this is so only when one of them is given.
    once_only: ClassVar[bool | tuple[str, ...]] = False
    # True if it is of no use without its reply, so the server drops it when the client has gone.
    only_reads: ClassVar[bool] = False
    # True if a banned player may still send it.
    despite_ban: ClassVar[bool] = False

    @property
    def safe_to_resend(self) -> bool:
        """Whether it may be sent again when its reply was lost."""
        if isinstance(self.once_only, bool):
            return not self.once_only
        return all(getattr(self, field) is None for field in self.once_only)
