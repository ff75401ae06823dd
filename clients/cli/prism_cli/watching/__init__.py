"""Watching, and profiles."""
