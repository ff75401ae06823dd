"""The rules of games, races, ranks and streaks. No I/O here: time and randomness are arguments."""
