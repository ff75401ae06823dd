"""Events, to play in, watch or host."""
