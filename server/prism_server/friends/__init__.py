"""Friends, the score between any two players, duels and notices."""
