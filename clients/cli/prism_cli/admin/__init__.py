"""`prism serve` and `prism admin`."""
