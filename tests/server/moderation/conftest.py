import pytest

from tests.support.players import operator_of


@pytest.fixture
def operator(node):
    return operator_of(node)


@pytest.fixture
async def mod(node, guest, operator):
    mod = await guest(node, name="Mod")
    await operator.about_player("appoint", "Mod", None)
    return mod


@pytest.fixture
async def bot(node, guest):
    return await guest(node, name="Robo", bot=True)
