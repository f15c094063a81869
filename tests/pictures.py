"""Pictures for tests to put in a campaign."""

from io import BytesIO

from PIL import Image


def png(colour, size=(200, 200)):
    Image.new("RGB", size, colour).save((file := BytesIO()), "png")
    return file.getvalue()


def half_blue(left="red"):
    """Return a PNG of 40 by 20 pixels, which has this colour on the left and blue on the right."""
    picture = Image.new("RGB", (40, 20), left)
    picture.paste("blue", (20, 0, 40, 20))
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()
