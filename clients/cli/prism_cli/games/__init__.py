"""Playing, my history and reviews."""
