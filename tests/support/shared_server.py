"""One `prism serve` for test after test, since starting it costs more than most of them."""

from prism_server.app import offline_app
from tests.support.nodes import run_in_thread
from tests.support.processes import ServerProcess

# Noon on a Monday, so that the daily is easy and midnight is far away.
START = "2027-01-04T12:00:00Z"
OPTIONS = "--rate-limits", "off"


class SharedServer:
    def __init__(self, new_folder):
        self._new_folder = new_folder
        self._server = self._process = None

    def as_new(self):
        """The server, with no players and its clock set back. If the last test stopped or restarted it, another."""
        if self._process is not None and self._process.poll() is None:
            run_in_thread(_erase_everyone(str(self._server.db)))
            self._server.set_time(START)
        else:
            self.stop()
            self._server = ServerProcess(self._new_folder(), *OPTIONS)
            self._server.set_time(START)
            self._process = self._server.start().process
        return self._server

    def stop(self):
        if self._server is not None:
            self._server.stop()


async def _erase_everyone(location):
    async with offline_app(location) as app:

        async def erase(tx):
            for (player,) in await tx.rows("SELECT id FROM players"):
                await app.players.erasure.erase(tx, player, 0)
            await tx.rows("DELETE FROM departures")
            await tx.rows("UPDATE dailies SET finishes = 0")

        await app.node.db.write(erase)
        # The server may take them over halfway.
        while await app.node.db.rows("SELECT 1 FROM chores"):
            await app.node.chores.finish()
