"""`prism solve`: read a board as a person wrote it, and print the shortest way to sort it."""
