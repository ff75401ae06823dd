"""Makes the list of levels. The server never runs this: it reads the stored list."""
