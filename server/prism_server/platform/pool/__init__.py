"""The solver processes."""
