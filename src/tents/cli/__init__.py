"""The `tents` command: arguments and output, and no puzzle logic."""
