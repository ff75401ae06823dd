"""The commands for whoever hosts a server. They import it only when they run."""
