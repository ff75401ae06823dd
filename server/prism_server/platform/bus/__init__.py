"""What nodes share besides SQL: pub/sub, rankings and notices. All of it can be lost and rebuilt."""
