"""Registers the coach."""

from prism_protocol import requests
from prism_server.coach import beginnings
from prism_server.coach.drills import Drills
from prism_server.coach.progress import Progress
from prism_server.games.feature import Games
from prism_server.platform.node import Node
from prism_server.players.feature import Players


class Coach:
    """What a player can learn from their own games, and from traps."""

    def __init__(self, node: Node, players: Players, games: Games) -> None:
        progress = Progress(node)
        drills = Drills(node, games, progress)

        node.router.add(requests.GetDrill, drills.drill)
        node.router.add(requests.DrillAnswer, drills.answer)
        node.router.add(requests.GetProgress, progress.report)

        games.hooks.finished.add(beginnings.outdate)
        players.hooks.export.add(drills.fill_export)
