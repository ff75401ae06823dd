"""Reporting a name or a result."""
