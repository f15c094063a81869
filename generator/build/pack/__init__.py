"""Everything for one game night. `packer.py` makes it."""
