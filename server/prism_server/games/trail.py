"""How Fewest has gone in a run. It tells of no tube or pour, so a blind view may show it."""

from prism_server.games import limits


class Trail:
    """Fewest at the start and after each pour, undo and reset, of which `graph` keeps the latest."""

    __slots__ = ("graph", "mistakes", "recoveries")

    def __init__(self, par: int) -> None:
        self.graph: list[int | None] = [par]
        # Pours that raised Fewest or killed the board, and those of them that have been taken back.
        self.mistakes = self.recoveries = 0

    def add(self, fewest: int | None) -> None:
        """Only a mistake raises Fewest, and only undoing one lowers it."""
        graph, before = self.graph, self.graph[-1]
        if fewest != before:
            if fewest is None or (before is not None and fewest > before):
                self.mistakes += 1
            else:
                self.recoveries += 1
        graph.append(fewest)
        if len(graph) > limits.GRAPH_POINTS:
            del graph[0]

    def add_reset(self, par: int) -> None:
        self.add(par)
        self.recoveries = self.mistakes
