"""This module lets `python -m generator` run the `hyootrd` command."""

from generator.cli import main

if __name__ == "__main__":
    main(prog_name="hyootrd")
