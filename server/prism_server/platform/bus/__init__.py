"""What nodes share besides SQL: pub/sub, rankings and bulletins. All of it can be lost and rebuilt."""
