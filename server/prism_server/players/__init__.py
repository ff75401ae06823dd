"""Identity, names, devices, export and erasure."""
