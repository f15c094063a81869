"""The picture reader is in `generator.pictures`."""

from generator.pictures import Bitmap, check_picture, read_picture

__all__ = ["Bitmap", "check_picture", "read_picture"]
