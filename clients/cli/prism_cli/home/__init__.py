"""The first screen, which leads to every feature."""
