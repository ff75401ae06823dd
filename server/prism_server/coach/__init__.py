"""Drills, and a player's mistakes over the weeks."""
