"""The house bots: who they are, and how they play."""
