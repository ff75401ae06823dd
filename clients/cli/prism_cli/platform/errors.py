class CommandError(Exception):
    """Something a person can mend, told in one line with exit status 1."""
