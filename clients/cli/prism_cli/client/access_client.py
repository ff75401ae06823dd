"""The client's methods for a player's ways in."""

from prism_cli.client.base import BaseClient
from prism_protocol import requests
from prism_protocol.replies import Account, DeviceCode, Devices, RecoveryKey


class AccessClient(BaseClient):
    """Devices, their codes and the recovery key. Only a browser can add a passkey."""

    async def device_code(self) -> DeviceCode:
        return await self._ask(requests.GetDeviceCode(), DeviceCode)

    async def recovery_key(self) -> RecoveryKey:
        """Make a key for `Client(key=…)`. It voids the last one."""
        return await self._ask(requests.GetRecoveryKey(), RecoveryKey)

    async def devices(self) -> Devices:
        return await self._ask(requests.GetDevices(), Devices)

    async def sign_out(self, device: str) -> Devices:
        """`device` is an id from `devices`. If it is this one, the client stops."""
        return await self._ask(requests.SignOut(device), Devices)

    async def sign_out_others(self) -> Account:
        return await self._ask(requests.SignOutOthers(), Account)

    async def passkey_remove(self, passkey: str) -> Devices:
        return await self._ask(requests.PasskeyRemove(passkey), Devices)
