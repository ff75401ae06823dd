"""The two SQL engines, the one writer, the journal of changes, and running migrations."""
