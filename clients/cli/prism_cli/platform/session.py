"""A command's connection to a server: which server it is, who the player is there, and what is remembered."""

import os
import platform
import shlex
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime

from prism_cli.client import Client, ClientError, RefusedError, SignedOutError, UnreachableError
from prism_cli.client.channel import server_of
from prism_cli.platform import words
from prism_cli.platform.errors import CommandError
from prism_cli.platform.local import local_server
from prism_cli.platform.options import Options
from prism_cli.platform.printable import PRINTABLE_CODEC
from prism_cli.platform.profiles import Profile
from prism_cli.platform.unsent import Unsent
from prism_protocol import Player
from prism_protocol.addresses import DEFAULT_SERVER, Address, parse_address
from prism_protocol.replies import Device

LOCAL = "local"
TOKENS_TRIED = 4
# A device code has eight characters and a recovery key twenty, so a mistyped one is still taken for what it is.
LONGEST_CODE = 11
HOW_TO_START = "Start one with `prism serve`, or play alone with `prism play --local`."
ONLY_LOCAL = "Nobody else can join a --local game. To host others, run `prism serve --host 0.0.0.0`."
WAY_BACK = "With a recovery key, `prism account recover` brings it back."
FORGOTTEN = "The server no longer knows your last player: this device was signed out, or the player was deleted."


@dataclass
class Session:
    """A signed-in client, and the profile that keeps its token."""

    address: Address
    profile: Profile
    is_local: bool
    patience_s: float | None
    unsent_kind: type[Unsent]
    client: Client = field(init=False)
    unsent: Unsent = field(init=False)
    # What happened on the way in, for the player to be told.
    notices: list[str] = field(default_factory=list)
    came_by_link: bool = False

    async def find_server(self) -> None:
        """The address may be that of a page. Tokens are kept by server, so this comes first."""
        if self.address.path and not self.profile.tokens(self._key):
            given, self.address = self.address, await server_of(self.address)
            self.came_by_link = self.address != given

    async def sign_in(self, name: str | None, secret: str | None) -> None:
        """`secret` is a device code or a recovery key."""
        tokens = self.profile.tokens(self._key)
        if secret is not None:
            return await self._sign_in_by(secret, next(iter(tokens), None))
        for token in tokens[:TOKENS_TRIED]:
            try:
                await self._become(token=token)
            except RefusedError as refusal:
                if refusal.code != "bad_token":
                    raise
            else:
                if token != tokens[0]:
                    self.notices.insert(0, f"{FORGOTTEN} You are {self.client.player.name} again.")
                return None
        await self._become(name=name)
        self.profile.set_made_up_name(self._key, self.client.player.name if name is None else None)
        if tokens:
            self.notices.append(f"{FORGOTTEN} You are a new player, {self.client.player.name}. {WAY_BACK}")
        return None

    async def link(self, secret: str) -> None:
        """Become the player of a device code or a recovery key. If it is refused, nothing changes."""
        former_client, former_unsent, former = self.client, self.unsent, await self.client.account()
        await self._redeem(secret, former_client.token)
        is_same = former.player.id == self.client.player.id
        has_ties = any(
            (
                former.has_played,
                former.has_results,
                former.in_charge,
                former.groups,
                former.moderator,
                former_client.ban,
            )
        )
        if has_ties and not is_same:
            self._set_aside(former.player, former_client.token)
        if (has_ties or is_same) and former_client.token != self.client.token:
            # Or this profile would fall back on it, unasked, once the new one is signed out or deleted.
            self.profile.drop_token(self._key, former_client.token)
        await former_unsent.stop()
        await former_client.close()

    async def sign_out(self, device: Device) -> None:
        await self.client.sign_out(device.id)
        if device.current:
            self.profile.drop_token(self._key, self.client.token)

    async def rename(self, name: str) -> None:
        if name != self.client.player.name:
            await self.client.rename(name)
        self.profile.set_made_up_name(self._key, None)

    @property
    def has_made_up_name(self) -> bool:
        return self.profile.made_up_name(self._key) == self.client.player.name

    async def news_of_rename(self) -> list[str]:
        """It is given once, on whichever device comes first."""
        if (old := self.client.renamed_from) is None:
            return []
        name = self.client.player.name
        await self.client.rename_seen()
        return [f"A moderator changed your name. It was {old}, and is now {name}."]

    @property
    def options(self) -> str:
        """What a command that the player is told to run needs, to be the same player in the same place."""
        profile = f" --profile {shlex.quote(self.profile.name)}" * (self.profile.name != "default")
        return " --local" * self.is_local + profile

    def why_banned(self, client: Client | None = None) -> str | None:
        client = client or self.client
        return None if client.ban is None else words.banned(client.player.name, client.ban, self.options)

    async def why_signed_out(self, error: SignedOutError) -> str:
        """A ban closes the connection without its reason, which only a new one is told."""
        with suppress(ClientError, RefusedError):
            async with Client(
                self.address.page_url, token=self.client.token, codec=PRINTABLE_CODEC, even_if_banned=True
            ) as client:
                return self.why_banned(client) or str(error)
        return str(error)

    async def close(self) -> None:
        await self.unsent.stop()
        await self.client.close()

    def check_online(self) -> None:
        """A request would wait for the connection, and meanwhile hold up the keys that need none."""
        if not self.client.connected:
            raise CommandError(words.OFFLINE)

    @property
    def share_address(self) -> Address:
        return parse_address(self.client.share_url)

    def share_link(self, kind: str, target: str, *, by: str | None = None) -> str:
        """A link for other people. Show `link_warning` beside it."""
        return f"{self.share_address.page_url}/{kind}/{target}" + ("" if by is None else f"?by={by}")

    def with_link(self, share_text: str) -> str:
        """A game on this machine alone has no address that is worth sharing."""
        return share_text if self.is_local else f"{share_text}\n{self.share_address.page_url}"

    @property
    def link_warning(self) -> str | None:
        return ONLY_LOCAL if self.is_local else self.client.share_warning

    def today(self) -> date:
        return datetime.fromtimestamp(self.client.now() / 1000, UTC).date()

    def take_notices(self) -> list[str]:
        notices, self.notices = self.notices, []
        return notices

    def why_unreachable(self, error: UnreachableError) -> str:
        kept = (self.unsent_kind.note_of_kept(self._key, token) for token in self.profile.tokens(self._key))
        return f"{error} {next(kept, None) or HOW_TO_START}"

    async def delete_player(self) -> None:
        await self.client.delete_me()
        await self.unsent.forget()
        self.profile.drop_token(self._key, self.client.token)

    @property
    def _key(self) -> str:
        # The local server has a new port each time.
        return LOCAL if self.is_local else self.address.page_url

    async def _sign_in_by(self, secret: str, present_token: str | None) -> None:
        if present_token is None:
            return await self._redeem(secret, None)
        try:
            await self._become(token=present_token)
        except RefusedError:
            return await self._redeem(secret, None)
        try:
            return await self.link(secret)
        except BaseException:
            await self.close()
            raise

    async def _redeem(self, secret: str, present_token: str | None) -> None:
        if sum(map(str.isalnum, secret)) <= LONGEST_CODE:
            await self._become(code=secret)
        else:
            await self._become(key=secret, token=present_token)

    def _set_aside(self, player: Player, token: str) -> None:
        """In a profile of their own, since two players cannot be merged."""
        aside = Profile(player.id if player.id != self.profile.name else f"{player.id}-kept")
        aside.keep_token(self._key, token)
        if not self.is_local:
            aside.remember_server(self.address.page_url)
        self.notices.append(
            f"{player.name} has played here, and is kept. To be them again, add --profile {aside.name}."
        )

    async def _become(
        self, *, token: str | None = None, name: str | None = None, code: str | None = None, key: str | None = None
    ) -> None:
        if token is None or key is not None:
            self.profile.check_writable()
        client = Client(
            self.address.page_url,
            token=token,
            name=name,
            code=code,
            key=key,
            device=f"Terminal on {platform.system().replace('Darwin', 'Mac')}",
            patience=self.patience_s,
            codec=PRINTABLE_CODEC,
            even_if_banned=True,
        )
        await client.connect()
        self.client = client
        self.profile.keep_token(self._key, client.token)
        self.unsent = self.unsent_kind.of(client, self._key, waits_out_busy=self.patience_s is None)
        # Refused, they would be dropped, and a ban can be lifted.
        if client.ban is None:
            self.notices += await self.unsent.send_kept() + await self.news_of_rename()


@asynccontextmanager
async def open_session(
    options: Options, unsent_kind: type[Unsent], *, patience_s: float | None, secret: str | None = None
) -> AsyncIterator[Session]:
    profile = Profile(options.profile or os.environ.get("PRISM_PROFILE") or "default")
    chosen = options.server
    async with AsyncExitStack() as stack:
        if options.local:
            address = await stack.enter_async_context(local_server())
        else:
            address = parse_address(chosen or profile.server() or DEFAULT_SERVER)
        session = Session(address, profile, options.local, patience_s, unsent_kind)
        try:
            await session.find_server()
            await session.sign_in(options.name, secret)
        except UnreachableError as error:
            raise CommandError(session.why_unreachable(error)) from None
        stack.push_async_callback(session.close)
        if chosen and not options.local:
            profile.remember_server(session.address.page_url)
        if options.name is not None and session.client.ban is None:
            try:
                await session.rename(options.name)
            except RefusedError as refusal:
                raise CommandError(" ".join([*session.take_notices(), str(refusal)])) from None
        try:
            yield session
        except SignedOutError as error:
            raise CommandError(await session.why_signed_out(error)) from None
