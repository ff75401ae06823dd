"""Rush: three minutes of fresh boards, each of which is a game."""
