"""A game's log, its actions, Fewest, who may see it, and its review."""
