"""Parts of an image, in terms that hold at any size. The window uses them without a decoder."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as fractions of the image."""
WHOLE: Box = (0, 0, 1, 1)


def turned(box: Box, turns: int) -> Box:
    """Where the box lies after quarter turns of its image, clockwise."""
    left, top, right, bottom = box
    for _ in range(turns % 4):
        left, top, right, bottom = 1 - bottom, left, 1 - top, right
    return left, top, right, bottom


def mirrored(box: Box) -> Box:
    """Where the box lies once its image's left and right are swapped."""
    left, top, right, bottom = box
    return 1 - right, top, 1 - left, bottom
