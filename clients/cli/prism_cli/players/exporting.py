"""Saving all that the server stores about me."""

from pathlib import Path

from prism_cli.client import Client
from prism_cli.platform.files import to_json, write_new


async def save_export(client: Client, path: Path) -> None:
    write_new(path, to_json(await client.export()) + "\n")
