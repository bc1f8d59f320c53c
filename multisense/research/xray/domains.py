"""Fixed changes to a film, under which its score should hold. The first four are the paper's."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from multisense.media.images import Grey
from multisense.pathways.xray.prepare import SIDE, cut, through_jpeg
from multisense.research.xray.arrivals import ARRIVALS

Domain = Callable[[Grey, Generator], Grey]


def clean(grey: Grey, random: Generator) -> Grey:
    return grey


def blur(grey: Grey, random: Generator) -> Grey:
    return np.asarray(_at_model_size(grey).filter(ImageFilter.GaussianBlur(1.2)))


def noise(grey: Grey, random: Generator) -> Grey:
    pixels = np.asarray(_at_model_size(grey))
    return _bytes(pixels + random.normal(0, 12, pixels.shape))


def contrast(grey: Grey, random: Generator) -> Grey:
    return np.asarray(ImageEnhance.Contrast(Image.fromarray(grey)).enhance(0.6))


def aspect(grey: Grey, random: Generator) -> Grey:
    """A shape from 0.8 to 1.8 times as wide as high, whatever the film's own."""
    shape = (1000, round(1000 / random.uniform(0.8, 1.8)))
    size = np.array(shape) * max(grey.shape) // max(shape)
    return np.asarray(Image.fromarray(grey).resize((int(size[0]), int(size[1]))))


def jpeg(grey: Grey, random: Generator) -> Grey:
    return through_jpeg(grey, int(random.integers(50, 96)))


def photo(grey: Grey, random: Generator) -> Grey:
    """A simulated phone photo of the film on a light box, as it comes from the camera."""
    film = Image.fromarray(_bytes(20 + 215 * (grey / 255) ** random.uniform(0.7, 1.3)))
    film = ImageOps.contain(film, (500, 500))
    scene = ImageOps.expand(ImageOps.expand(film, 30, fill=245), 70, fill=60)
    width, height = scene.size
    corners = np.array([(0, 0), (0, height), (width, height), (width, 0)])
    corners = corners + random.uniform(-25, 25, (4, 2))
    scene = scene.transform(
        scene.size, Image.Transform.QUAD, corners.ravel(), Image.Resampling.BILINEAR, fillcolor=60
    ).filter(ImageFilter.GaussianBlur(random.uniform(0.5, 2)))
    y, x = np.mgrid[0 : 1 : height * 1j, 0 : 1 : width * 1j]
    glare_x, glare_y = random.uniform(0.2, 0.8, 2)
    glare = random.uniform(0, 40) * np.exp(-((x - glare_x) ** 2 + (y - glare_y) ** 2) / 0.03)
    light = 1 + random.uniform(-0.2, 0.2) * (x - 0.5) + random.uniform(-0.2, 0.2) * (y - 0.5)
    return through_jpeg(
        _bytes(np.asarray(scene) * light + glare + random.normal(0, 4, x.shape)), 85
    )


def cropped_photo(grey: Grey, random: Generator) -> Grey:
    """The same photo after a rough crop to the film."""
    scene = photo(grey, random)
    height, width = scene.shape
    left, top, right, bottom = random.uniform(90, 115, 4) / (width, height, width, height)
    return cut(scene, (left, top, 1 - right, 1 - bottom))


PAPER_DOMAINS: dict[str, Domain] = {
    "clean": clean,
    "blur": blur,
    "noise": noise,
    "contrast": contrast,
}


def any_of_the_papers(grey: Grey, random: Generator) -> Grey:
    return list(PAPER_DOMAINS.values())[random.integers(len(PAPER_DOMAINS))](grey, random)


DOMAINS = PAPER_DOMAINS | {
    "aspect ratio": aspect,
    "JPEG quality": jpeg,
    "photo, cropped": cropped_photo,
    "photo, uncropped": photo,
    **ARRIVALS,
}


def _at_model_size(grey: Grey) -> Image.Image:
    return ImageOps.contain(Image.fromarray(grey), (SIDE, SIDE))


def _bytes(pixels: NDArray[np.floating]) -> Grey:
    return pixels.round().clip(0, 255).astype(np.uint8)
