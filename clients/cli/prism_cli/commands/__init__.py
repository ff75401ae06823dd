"""The players' commands. They import a client only when they run, so that `prism --help` is quick."""
