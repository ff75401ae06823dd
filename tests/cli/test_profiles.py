import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from prism_cli.platform.errors import CommandError
from prism_cli.platform.profiles import Profile

FIRST_FORMAT = """{"version": 1, "later": [1], "profiles": {
    "default": {"server": "http://a.example", "colour": "red", "tokens": {"http://a.example": ["new", "old"]}}}}"""


def profile_holding(content):
    profile = Profile("default")
    profile.path.parent.mkdir()
    profile.path.write_bytes(content.encode("latin-1"))
    return profile


def test_a_file_of_the_first_format_opens_and_keeps_what_it_held():
    profile = profile_holding(FIRST_FORMAT)
    assert (profile.server(), profile.tokens("http://a.example")) == ("http://a.example", ["new", "old"])

    profile.keep_token("http://a.example", "newest")
    expected = json.loads(FIRST_FORMAT)
    expected["profiles"]["default"]["tokens"]["http://a.example"].insert(0, "newest")
    assert json.loads(profile.path.read_text()) == expected


def test_tokens_are_apart_by_server_and_profile_and_for_their_owner_alone():
    Profile("ada").keep_token("http://a.example", "secret")
    assert Profile("ada").tokens("http://b.example") == Profile("bo").tokens("http://a.example") == []
    path = Profile("ada").path
    assert [stat.S_IMODE(each.stat().st_mode) for each in (path, path.parent)] == [0o600, 0o700]


def test_writers_at_the_same_time_lose_no_token():
    tokens = [f"token-{number}" for number in range(24)]
    with ThreadPoolExecutor(8) as writers:
        list(writers.map(lambda token: Profile("default").keep_token("server", token), tokens))
    assert sorted(Profile("default").tokens("server")) == sorted(tokens)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (FIRST_FORMAT[:70], "damaged"),
        ("", "damaged"),
        ("\xff\xfe\xfd", "damaged"),
        ("[]", "damaged"),
        ('{"version": 1, "profiles": {"default": {"tokens": 3}}}', "damaged"),
        ('{"version": 2, "accounts": []}', "newer prism"),
    ],
)
def test_a_file_that_cannot_be_understood_is_reported_and_left_alone(content, complaint):
    profile = profile_holding(content)
    with pytest.raises(CommandError, match=complaint):
        profile.keep_token("server", "token")
    assert profile.path.read_bytes() == content.encode("latin-1")


def test_a_write_that_fails_leaves_the_old_file_whole(monkeypatch):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    profile = profile_holding(FIRST_FORMAT)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(CommandError, match="No space"):
        profile.keep_token("server", "token")
    assert profile.path.read_text() == FIRST_FORMAT
    assert list(profile.path.parent.glob("*.new")) == []
