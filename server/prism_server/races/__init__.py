"""Lobbies, quick match, ghosts and bots, and ratings."""
