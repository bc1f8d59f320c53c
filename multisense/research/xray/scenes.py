"""Random pictures with a film somewhere in them, and where it is, to train the locator on.

They imitate no viewer or camera. Those are in `arrivals`, which training never sees.
"""

import math
import string
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont, ImageOps

from multisense.media.images import Grey
from multisense.pathways.xray.locate import SIDE

_BILINEAR = Image.Resampling.BILINEAR


class Scene(NamedTuple):
    picture: Grey
    chest: Grey
    """255 on the lungs and between them."""
    film: Grey
    """255 on the film, 0 on its surroundings."""
    shown: float
    """The share of the chest that is in the picture."""
    close: bool
    """Whether the chest is upright and large, as on the locator's last look."""


def scene(film: Grey, chest: Grey, clutter: Sequence[Grey], random: Generator) -> Scene:
    """`chest` is the film's own mask. `clutter` holds images of other things."""
    close = random.random() < 0.55
    layers = Image.fromarray(np.dstack([film, chest, np.full_like(film, 255)]))
    layers, shown = _cut(layers, random)
    bare = random.random() < 0.3
    picture = Image.new("L", (SIDE, SIDE)) if bare else _backdrop(clutter, random)
    odd = not close and random.random() < 0.4
    if odd and random.random() < 0.5:
        grey, *masks = layers.split()
        layers = Image.merge("RGB", (ImageOps.invert(grey), *masks))
    placed, corners = _placed(layers, close, random)
    if not bare and random.random() < 0.6:
        outwards = (corners - corners.mean(0)) * random.uniform(1.03, 1.6, 2)
        frame = corners.mean(0) + outwards
        ImageDraw.Draw(picture).polygon(frame.ravel().tolist(), fill=_shade(random))
    grey, chest_mask, film_mask = placed.split()
    picture = Image.fromarray(
        (np.asarray(picture) * (1 - np.asarray(film_mask) / 255) + grey).clip(0, 255).astype("u1")
    )
    _write_on(picture, random.integers(0, 5), random)
    stack = np.dstack([np.asarray(layer) for layer in (picture, chest_mask, film_mask)])
    if odd:
        stack = np.rot90(stack, int(random.integers(4)))
    if random.random() < 0.5:
        stack = stack[:, ::-1]
    stack = stack * _within_the_picture(stack[..., 2], random)[..., None]
    return Scene(stack[..., 0], stack[..., 1], stack[..., 2], shown, close)


def empty_scene(clutter: Sequence[Grey], random: Generator) -> Scene:
    """A picture with no chest in it."""
    picture, nothing = _backdrop(clutter, random), np.zeros((SIDE, SIDE), np.uint8)
    other = Image.fromarray(clutter[int(random.integers(len(clutter)))])
    width, height = random.integers(SIDE // 3, SIDE * 3 // 2, 2).tolist()
    picture.paste(other.resize((width, height)), ((SIDE - width) // 2, (SIDE - height) // 2))
    return Scene(np.rot90(np.asarray(picture), int(random.integers(4))), nothing, nothing, 0, False)


def _cut(layers: Image.Image, random: Generator) -> tuple[Image.Image, float]:
    """Often cut close to the lungs, so that framing says nothing of age; sometimes through them."""
    whole = np.asarray(layers.getchannel(1)).sum()
    lungs = np.array(layers.getchannel(1).getbbox(), float)
    outwards = np.tile(lungs[2:] - lungs[:2], 2) * (-1, -1, 1, 1)
    margins = np.where(random.random(4) < 0.5, random.uniform(-0.02, 0.2, 4), 1)
    if random.random() < 0.25:
        margins[random.integers(4)] = -random.uniform(0.1, 0.65)
    box = (lungs + margins * outwards).clip(0, layers.size * 2).round()
    layers = layers.crop(tuple(box.tolist()))
    return layers, float(np.asarray(layers.getchannel(1)).sum() / whole)


def _placed(
    layers: Image.Image, close: bool, random: Generator
) -> tuple[Image.Image, NDArray[np.float64]]:
    """The layers scaled, stretched, tilted and moved into the scene, and their corners there."""
    lungs = np.array(layers.getchannel(1).getbbox() or (0, 0, *layers.size), float)
    share = random.uniform(0.55, 0.82) if close else math.exp(random.uniform(-2, -0.1))
    stretch = np.exp(random.normal(0, 0.08, 2))
    scale = stretch * share * SIDE / max((lungs[2:] - lungs[:2]) * stretch)
    size = (scale * layers.size).round().clip(2)
    middle = (lungs[:2] + lungs[2:]) / 2 * size / layers.size
    layers = layers.resize((int(size[0]), int(size[1])), _BILINEAR)
    room = (0.25 if close else 0.5) * (1 - share) * SIDE
    photographed = random.random() < 0.5
    angle = random.normal(0, 0.13) * photographed
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    own = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size
    corners = (own - middle) @ turn + SIDE / 2 + random.uniform(-room, room, 2)
    corners += random.normal(0, 0.025, (4, 2)) * size * photographed
    mapping = perspective(corners, own)
    return layers.transform((SIDE, SIDE), Image.Transform.PERSPECTIVE, mapping, _BILINEAR), corners


def perspective(seen: NDArray[np.float64], own: NDArray[np.float64]) -> list[float]:
    """Pillow's coefficients that show an image's four points `own` at the points `seen`."""
    rows = []
    for (x, y), (u, v) in zip(seen, own, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    coefficients: list[float] = np.linalg.solve(rows, own.ravel()).tolist()
    return coefficients


def _backdrop(clutter: Sequence[Grey], random: Generator) -> Image.Image:
    picture = Image.new("L", (SIDE, SIDE), _shade(random))
    draw = ImageDraw.Draw(picture)
    for _ in range(random.integers(0, 9)):
        left, top = random.integers(-SIDE // 3, SIDE, 2).tolist()
        width, height = np.exp(random.uniform(0.7, 5.2, 2)).astype(int).tolist()
        box, kind = (left, top, left + width, top + height), random.random()
        if kind < 0.25:
            other = Image.fromarray(clutter[int(random.integers(len(clutter)))])
            picture.paste(other.resize((width + 20, height + 20), _BILINEAR), box[:2])
        elif kind < 0.4:
            draw.ellipse(box, fill=_shade(random))
        else:
            draw.rectangle(box, fill=_shade(random))
    _write_on(picture, random.integers(0, 10), random)
    return picture


def _write_on(picture: Image.Image, lines: np.integer, random: Generator) -> None:
    for _ in range(lines):
        line = _lines()[random.integers(len(_lines()))]
        left, top = random.integers(-10, SIDE, 2).tolist()
        picture.paste(_shade(random), (left, top), line)


@cache
def _lines() -> list[Image.Image]:
    random, font, lines = np.random.default_rng(0), ImageFont.load_default(16), []
    for _ in range(200):
        letters = random.choice(list(string.ascii_letters + string.digits + " " * 9), (3, 24))
        text = "\n".join(map("".join, letters[: random.integers(1, 4), : random.integers(1, 25)]))
        line = Image.new("L", (240, 64))
        ImageDraw.Draw(line).text((0, 0), text, 255, font)
        lines.append(line.reduce(int(random.integers(2, 9))))
    return lines


def _within_the_picture(film: Grey, random: Generator) -> NDArray[np.bool_]:
    """A picture is seldom square, and the locator sees black beyond its edges."""
    within = np.ones(film.shape, bool)
    for side in (within, within.T):
        used = np.flatnonzero(film.any(1 if side is within else 0))
        if len(used) and random.random() < 0.4:
            side[: random.integers(used[0] + 1)] = False
            side[random.integers(used[-1], SIDE) + 1 :] = False
    return within


def _shade(random: Generator) -> int:
    return int(np.clip(random.uniform(-110, 330), 0, 255))
