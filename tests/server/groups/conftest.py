import pytest

from tests.support.players import operator_of


@pytest.fixture
async def club(ada, bo, cy, clock):
    """The code of a group that Ada owns, and that Cy and then Bo have joined."""
    code = (await ada.ask("group_create", name="Club"))["group"]
    for member in (cy, bo):
        clock.advance(1000)
        await member.ask("group_join", group=code)
    return code


@pytest.fixture
def operator(node):
    return operator_of(node)
