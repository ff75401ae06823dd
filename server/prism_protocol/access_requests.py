"""What a client may send about a player's ways in: devices, the recovery key and passkeys."""

from prism_protocol import replies
from prism_protocol.base_request import BaseRequest
from prism_protocol.fields import Base64Url, Record, Reference


class PasskeyProof(Record):
    """An authenticator's answer to a challenge, for `hello`."""

    credential: Base64Url
    client_data: Base64Url
    authenticator_data: Base64Url
    signature: Base64Url


class GetDevices(BaseRequest, tag="devices"):
    """List my devices and passkeys. `follow` pushes every change of them."""

    answered_by = (replies.Devices,)
    only_reads = True

    follow: bool | None = None


class SignOut(BaseRequest, tag="sign_out"):
    """Void the token of one of my devices, which may be this one."""

    answered_by = (replies.Devices,)

    device: Reference


class GetRecoveryKey(BaseRequest, tag="recovery_key"):
    """Make a recovery key, which voids the last one."""

    answered_by = (replies.RecoveryKey,)


class GetPasskeyChallenge(BaseRequest, tag="passkey_challenge"):
    """Begin to add a passkey, or to sign in with one."""

    answered_by = (replies.PasskeyChallenge,)
    despite_ban = True


class PasskeyAdd(BaseRequest, tag="passkey_add"):
    """Keep the passkey that an authenticator has made for my last challenge."""

    answered_by = (replies.Devices,)
    once_only = True

    credential: Base64Url
    client_data: Base64Url
    attestation: Base64Url


class PasskeyRemove(BaseRequest, tag="passkey_remove"):
    """Forget a passkey of mine."""

    answered_by = (replies.Devices,)

    passkey: Reference


AccessRequest = GetDevices | SignOut | GetRecoveryKey | GetPasskeyChallenge | PasskeyAdd | PasskeyRemove
