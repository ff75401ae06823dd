"""What `prism admin` does."""
