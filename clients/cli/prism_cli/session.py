"""A command's connection to a server: which server it is, who the player is there, and what is remembered."""

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

from prism_cli.addresses import DEFAULT_SERVER, Address, parse_address
from prism_cli.client import Client, RefusedError, UnreachableError
from prism_cli.errors import CommandError
from prism_cli.local import local_server
from prism_cli.options import Options
from prism_cli.printable import PRINTABLE_CODEC
from prism_cli.profiles import Profile

LOCAL = "local"
TOKENS_TRIED = 4
HOW_TO_START = "Start one with `prism serve`, or play alone with `prism play --local`."


@dataclass
class Session:
    """A signed-in client, and the profile that keeps its token."""

    address: Address
    profile: Profile
    is_local: bool
    patience_s: float | None
    client: Client = field(init=False)
    notice: str | None = None

    async def sign_in(self, name: str | None, code: str | None) -> None:
        if code is not None:
            return await self._become(code=code)
        tokens = self.profile.tokens(self._key)
        for token in tokens[:TOKENS_TRIED]:
            try:
                await self._become(token=token)
            except RefusedError as refusal:
                if refusal.code != "bad_token":
                    raise
            else:
                if token != tokens[0]:
                    self.notice = f"The server no longer knows your last player, so you are {self.client.player.name}."
                return None
        await self._become(name=name)
        if tokens:
            self.notice = f"The server no longer knows your last player, so you are new: {self.client.player.name}."
        return None

    async def link(self, code: str) -> None:
        """Become the player of a device code. If it is refused, nothing changes."""
        former = self.client
        await self._become(code=code)
        await former.close()

    async def delete_player(self) -> None:
        await self.client.delete_me()
        self.profile.drop_token(self._key, self.client.token)

    @property
    def _key(self) -> str:
        # The local server has a new port each time.
        return LOCAL if self.is_local else self.address.page_url

    async def _become(self, *, token: str | None = None, name: str | None = None, code: str | None = None) -> None:
        if token is None:
            self.profile.check_writable()
        client = Client(
            self.address.page_url, token=token, name=name, code=code, patience=self.patience_s, codec=PRINTABLE_CODEC
        )
        await client.connect()
        self.client = client
        self.profile.keep_token(self._key, client.token)


@asynccontextmanager
async def open_session(
    options: Options, *, patience_s: float | None, code: str | None = None
) -> AsyncIterator[Session]:
    profile = Profile(options.profile or os.environ.get("PRISM_PROFILE") or "default")
    chosen = options.server
    async with AsyncExitStack() as stack:
        if options.local:
            address = await stack.enter_async_context(local_server())
        else:
            address, _ = parse_address(chosen or profile.server() or DEFAULT_SERVER)
        session = Session(address, profile, options.local, patience_s)
        try:
            await session.sign_in(options.name, code)
        except UnreachableError as error:
            raise CommandError(f"{error} {HOW_TO_START}") from None
        stack.push_async_callback(lambda: session.client.close())
        if chosen and not options.local:
            profile.remember_server(address.page_url)
        if options.name is not None and options.name != session.client.player.name:
            await session.client.rename(options.name)
        yield session
