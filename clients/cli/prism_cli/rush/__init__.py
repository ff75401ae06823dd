"""Rush: three minutes of fresh boards."""
