"""Friends, duels and notices."""
