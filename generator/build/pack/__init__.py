"""Everything for one game night. `packer.py` makes it in memory, and `saved_pack.py` puts it in `output/`."""
