"""The game server. It is run by `prism serve`; nothing in this package is public."""
