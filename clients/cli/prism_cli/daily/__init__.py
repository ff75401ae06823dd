"""A day's board, and my stats."""
