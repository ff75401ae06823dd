"""Names on the bus. A game's topic carries its actions; the others only say "changed: read it again"."""

ALL_BOARDS = "boards"


def game(game_id: str) -> str:
    return "game:" + game_id


def player(player_id: str) -> str:
    return "player:" + player_id


def race(code: str) -> str:
    return "race:" + code


def board(name: str) -> str:
    return "board:" + name
