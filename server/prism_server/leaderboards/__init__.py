"""Storing, ranking, paging and pushing leaderboards. Higher features say which there are, and write their entries."""
