"""Keeps each action on disk from the moment the player sees it until the server has it."""
