"""Lobbies, quick match and racing."""
