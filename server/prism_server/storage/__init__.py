"""The record. All SQL is in this package, in the dialect that SQLite and PostgreSQL share."""
