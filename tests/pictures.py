"""Pictures for tests to put in a campaign."""

from io import BytesIO

from PIL import Image


def png(colour, size=(200, 200)):
    Image.new("RGB", size, colour).save((file := BytesIO()), "png")
    return file.getvalue()
