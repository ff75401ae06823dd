"""My account, devices and data."""
