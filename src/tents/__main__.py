"""`python -m tents` is the `tents` command."""

from tents.cli.main import main

if __name__ == "__main__":
    main()
