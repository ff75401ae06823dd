"""Groups and their leagues."""
