"""What `prism account` does and prints."""

from pathlib import Path

from prism_cli import account_words, operations, words
from prism_cli.addresses import quoted
from prism_cli.errors import CommandError
from prism_cli.plain.console import read_lines, say, say_link
from prism_cli.plain.reports import say_account
from prism_cli.session import Session


async def show(session: Session, *, as_json: bool) -> None:
    account = await session.client.account()
    if as_json:
        say(operations.as_json(account))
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
    say_link(words.device_code_use(code, session.client.now(), session.client.share_url), session.link_warning)


async def make_key(session: Session, *, ask: bool) -> None:
    if ask and (await session.client.devices()).key_made_at is not None:
        say(f"{account_words.REPLACING_KEY} Type y to replace it.")
        if (await anext(read_lines())).lower() not in ("y", "yes"):
            raise CommandError("Your key stays as it is.")
    say(f"Recovery key {(await session.client.recovery_key()).key}", account_words.KEY_USE)


async def show_devices(session: Session, *, as_json: bool) -> None:
    ways = await session.client.devices()
    if as_json:
        say(operations.as_json(ways))
        return
    say(*(f"{each.id}  {account_words.device(each, session.client.now())}" for each in ways.devices))
    say(
        *(
            f"Passkey from {each.name or 'a browser'}, added {account_words.moment(each.created_at)}"
            for each in ways.passkeys
        )
    )
    made_at = ways.key_made_at
    say("No recovery key." if made_at is None else f"Recovery key made {account_words.moment(made_at)}")


async def sign_out(session: Session, typed_id: str) -> None:
    devices = (await session.client.devices()).devices
    if (device := next((each for each in devices if each.id == typed_id.strip().lower()), None)) is None:
        raise CommandError(f"You have no device {quoted(typed_id)}. `prism account devices` lists their ids.")
    await session.sign_out(device)
    say(f"Signed out {'this device' if device.current else device.name or 'that device'}.")


async def appeal(session: Session, game: str | None, note: str | None) -> None:
    if game is None:
        if not (held := (await session.client.account()).held):
            raise CommandError("No result of yours is held.")
        if (game := next((each.game for each in held if each.look == "not_asked"), None)) is None:
            raise CommandError(f"You can ask once for each result. {account_words.held(held[0])}")
    account = await session.client.appeal(game, note=note)
    say(*[account_words.held(each) for each in account.held if each.game == game] or ["You have asked for a look."])


async def report(session: Session, who: str | None, game: str | None, note: str | None) -> None:
    player = None if who is None else (await operations.read_profile(session.client, who)).player.id
    await session.client.report(player=player, game=game, note=note)
    say("Reported. The player is not told who did it.")


async def export(session: Session, file: Path | None) -> None:
    if file is None:
        say(operations.as_json(await session.client.export()))
    else:
        await operations.save_export(session.client, file)
        say(f"Saved {file}.")


async def delete(session: Session, *, ask: bool) -> None:
    name = session.client.player.name
    if ask:
        say(f"This erases {name} and all their games for good. Type `delete` to go on.")
        if (await anext(read_lines())).lower() != "delete":
            raise CommandError("Nothing was deleted.")
    await session.delete_player()
    say(f"Deleted {name}.")
