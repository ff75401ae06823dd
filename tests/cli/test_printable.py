import io

import pytest

from prism_cli.platform.errors import CommandError
from prism_cli.platform.plain.console import say
from prism_cli.platform.printable import PRINTABLE_CODEC, printable
from prism_protocol import MSGPACK, Player, replies


@pytest.mark.parametrize("character", "\x00\x07\x08\t\n\r\x1b\x7f\x9b\u2028\u202e\u2066\udc80")
def test_a_character_that_acts_on_a_terminal_is_never_printed(character, capsys):
    say(f"a{character}b")
    assert capsys.readouterr().out == "a\ufffdb\n"


@pytest.mark.parametrize("name", ["Zoë", "李雷", "می\u200cروم", "👩\u200d🚀", "[bold]x[/]"])
def test_names_in_any_script_are_left_as_they_are(name):
    assert printable(name) == name


def test_text_is_made_printable_at_any_depth_as_its_frame_is_read():
    race = replies.LiveRace("code", "running", None, None, [Player("id", "\x1b[2J\n")], 0)
    _, live = PRINTABLE_CODEC.decode_reply(MSGPACK.encode(replies.Live([], [race])))
    assert live.races[0].players[0].name == "\ufffd[2J\ufffd"


def test_share_text_keeps_its_lines_and_nothing_else():
    assert PRINTABLE_CODEC.load(MSGPACK.dump({"share": "a\n\x1bb"})) == {"share": "a\n\ufffdb"}


def test_output_that_cannot_be_written_is_one_line_of_error(monkeypatch):
    class FullDisk(io.StringIO):
        def flush(self):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("sys.stdout", FullDisk())
    with pytest.raises(CommandError, match="No space"):
        say("Moves 0")
