"""What `prism account` does and prints."""

from pathlib import Path

from prism_cli.platform import words
from prism_cli.platform.errors import CommandError
from prism_cli.platform.files import to_json
from prism_cli.platform.plain.console import read_lines, say, say_link
from prism_cli.platform.session import Session
from prism_cli.players import words as player_words
from prism_cli.players.exporting import save_export
from prism_protocol.addresses import quoted
from prism_protocol.replies import Account


async def show(session: Session, *, as_json: bool) -> None:
    account = await session.client.account()
    if as_json:
        say(to_json(account))
    else:
        say_account(account)


async def rename(session: Session, name: str) -> None:
    say_account(await session.client.rename(name))


async def set_private(session: Session, private: bool) -> None:
    say_account(await session.client.set_private(private))


async def sign_out_others(session: Session) -> None:
    say_account(await session.client.sign_out_others())


async def make_code(session: Session) -> None:
    code = await session.client.device_code()
    say(f"Device code {code.code}")
    say_link(player_words.device_code_use(code, session.client.now(), session.client.share_url), session.link_warning)


async def make_key(session: Session, *, ask: bool) -> None:
    if ask and (await session.client.devices()).key_made_at is not None:
        say(f"{player_words.REPLACING_KEY} Type y to replace it.")
        if (await anext(read_lines(), "")).lower() not in ("y", "yes"):
            raise CommandError("Your key stays as it is.")
    say(f"Recovery key {(await session.client.recovery_key()).key}", player_words.KEY_USE)


async def show_devices(session: Session, *, as_json: bool) -> None:
    ways = await session.client.devices()
    if as_json:
        say(to_json(ways))
        return
    say(*(f"{each.id}  {player_words.device(each, session.client.now())}" for each in ways.devices))
    say(*(f"Passkey from {each.name or 'a browser'}, added {words.moment(each.created_at)}" for each in ways.passkeys))
    made_at = ways.key_made_at
    say("No recovery key." if made_at is None else f"Recovery key made {words.moment(made_at)}")


async def sign_out(session: Session, typed_id: str) -> None:
    devices = (await session.client.devices()).devices
    if (device := next((each for each in devices if each.id == typed_id.strip().lower()), None)) is None:
        raise CommandError(f"You have no device {quoted(typed_id)}. `prism account devices` lists their ids.")
    await session.sign_out(device)
    say(f"Signed out {'this device' if device.current else device.name or 'that device'}.")


async def appeal(session: Session, game: str | None, note: str | None) -> None:
    if game is None:
        if not (held := (await session.client.account()).held):
            raise CommandError("No result of yours is held or removed.")
        if (game := next((each.game for each in held if each.look == "not_asked"), None)) is None:
            raise CommandError(f"You can ask once for each result. {player_words.held(held[0])}")
    account = await session.client.appeal(game, note=note)
    say(*[player_words.held(each) for each in account.held if each.game == game] or [player_words.ASKED])


async def export(session: Session, file: Path | None) -> None:
    if file is None:
        say(to_json(await session.client.export()))
    else:
        await save_export(session.client, file)
        say(f"Saved {file}.")


async def delete(session: Session, *, ask: bool) -> None:
    name = session.client.player.name
    if ask:
        say(player_words.deleting(name))
        if (await anext(read_lines(), "")).lower() != "delete":
            raise CommandError("Nothing was deleted.")
    await session.delete_player()
    say(player_words.deleted(name))


def say_account(account: Account) -> None:
    say(
        f"Name {words.named(account.player)}",
        f"Id {account.player.id}",
        f"Rating {account.rating} after {words.count(account.rated_races, 'rated race')}",
        f"Games {'private' if account.private else 'public'}",
        f"Devices {account.devices}",
    )
    if (account.has_results or account.in_charge) and not account.recoverable:
        say("You have no recovery key. `prism account key` makes one.")
    if account.held:
        say(*(f"{player_words.held(each)} Game {each.game}" for each in account.held))
    if not all(each.removed for each in account.held):
        say(player_words.HELD_MEANS)
    if any(each.look == "not_asked" for each in account.held):
        say("`prism account appeal` asks for a look.")
