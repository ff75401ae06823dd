"""Judges a board by the pixels on screen: a browser drops CSS that it does not know, and says nothing."""

from itertools import groupby

from PIL import Image, ImageChops

from tests.other_browsers.window import PATIENCE_S
from tests.support.processes import wait_until

# How far from the page's colour a pixel must be, in its furthest channel, out of 255.
WALL_CONTRAST = 20
BALL_CONTRAST = 80
# A ball covers about 6% of its tube's button.
LEAST_SHARE_PER_BALL = 0.04


def contrast(picture, box):
    """Each pixel's distance from the page's colour, which shows at the box's left edge."""
    crop = picture.crop([round(box[side]) for side in ("left", "top", "right", "bottom")])
    page = Image.new("RGB", crop.size, crop.getpixel((1, crop.height // 2)))
    red, green, blue = ImageChops.difference(crop, page).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def is_painted(balls, pixels):
    if balls == "-":
        across = (pixels.getpixel((x, pixels.height // 2)) >= WALL_CONTRAST for x in range(pixels.width))
        return sum(marked for marked, _ in groupby(across)) >= 2
    share = sum(pixels.histogram()[BALL_CONTRAST:]) / (pixels.width * pixels.height)
    return share >= LEAST_SHARE_PER_BALL * len(balls)


def wait_until_painted(window, keep_as):
    """An empty tube shows two walls, and any other its balls. The picture is kept, for when they do not."""

    def all_are_painted():
        tubes, picture = window.tubes(), window.screenshot()
        picture.save(keep_as)
        assert {balls == "-" for balls, _ in tubes} == {True, False}
        # A tube has no height until the board has been fitted to its room.
        return all(box["height"] >= 1 and is_painted(balls, contrast(picture, box)) for balls, box in tubes)

    wait_until(all_are_painted, f"the tubes and balls are painted; see {keep_as}", PATIENCE_S)
