"""Simulations of how a film reaches a clinic, and of films that should be refused."""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from multisense.media.boxes import Box
from multisense.media.images import Grey
from multisense.pathways.xray.prepare import through_jpeg
from multisense.research.xray.scenes import perspective

_CORNER_TEXTS = (
    "NAME SURNAME\nID 20417  F",
    "District Hospital\n05/01/2026",
    "W 4096 L 2048",
    "CR",
)


def viewer(grey: Grey, random: Generator) -> Grey:
    """A desktop viewer's screenshot: corner text and, for some, a toolbar and thumbnails."""
    size = [(1366, 768), (1920, 1080), (1280, 1024)][random.integers(3)]
    screen = Image.new("L", size, int(random.choice([0, 0, 20, 45])))
    _paste(screen, grey, (0.5, 0.52), random.uniform(0.55, 0.95))
    if random.random() < 0.5:
        draw, shade = ImageDraw.Draw(screen), int(random.choice([60, 235]))
        draw.rectangle((0, 0, size[0], 40), shade)
        draw.rectangle((0, 0, size[0] // 10, size[1]), shade)
        for row in range(2):
            _paste(screen, grey, (0.05, 0.2 + 0.16 * row), 0.09)
    _write_in_corners(screen, int(random.integers(14, 26)))
    return np.asarray(screen)


def annotated(grey: Grey, random: Generator) -> Grey:
    """A viewer's window that the film fills, so that the corner text lies on the chest."""
    screen = ImageOps.contain(Image.fromarray(grey), (int(random.integers(700, 1300)),) * 2)
    draw, shade = ImageDraw.Draw(screen), int(random.integers(220, 256))
    font = ImageFont.load_default(screen.width * random.uniform(0.016, 0.03))
    right, bottom = screen.width - 10, screen.height - 10
    corners = {"la": (10, 10), "ra": (right, 10), "ld": (10, bottom), "rd": (right, bottom)}
    for anchor, place in corners.items():
        draw.text(place, "\n".join(random.permutation(_CORNER_TEXTS)[:3]), shade, font, anchor)
    return np.asarray(screen)


def phone(grey: Grey, random: Generator) -> Grey:
    """An upright phone's screenshot, with the film across its middle."""
    screen = Image.new(
        "L", (720, int(random.integers(1280, 1620))), int(random.choice([0, 0, 250]))
    )
    draw = ImageDraw.Draw(screen)
    draw.rectangle((0, 0, 720, 130), int(random.integers(0, 120)))
    for x in (180, 360, 540):
        draw.circle((x, screen.height - 50), 16, outline=160, width=4)
    _paste(screen, grey, (0.5, random.uniform(0.4, 0.6)), random.uniform(0.8, 1))
    _write_in_corners(screen, 22)
    return through_jpeg(np.asarray(screen), 90)


def page(grey: Grey, random: Generator) -> Grey:
    """A report's white page, with the film among its lines of text."""
    sheet = Image.new("L", (900, 1270), 255)
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(20)
    for y in range(60, 1200, 34):
        draw.text((70, y), "Chest radiograph, frontal view, compared with none. " * 2, 0, font)
    _paste(sheet, grey, random.uniform(0.35, 0.65, 2).tolist(), random.uniform(0.4, 0.65))
    return through_jpeg(np.asarray(sheet), 80)


def monitor(grey: Grey, random: Generator) -> Grey:
    """A tilted photo of the viewer on a monitor, with moiré."""
    screen = ImageOps.expand(Image.fromarray(viewer(grey, random)), 40, 25)
    own = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * np.array(screen.size, float)
    seen = own * 1000 / screen.width + (100, 60) + random.uniform(-60, 60, (4, 2))
    shot = screen.transform(
        (1200, 900), Image.Transform.PERSPECTIVE, perspective(seen, own), Image.Resampling.BILINEAR,
        fillcolor=int(random.integers(70, 200)),
    ).filter(ImageFilter.GaussianBlur(random.uniform(0.5, 1.5)))  # fmt: skip
    y, x = np.ogrid[:900, :1200]
    moire = 1 + 0.04 * np.sin(random.uniform(0.3, 1) * x + random.uniform(-0.3, 0.3) * y)
    return through_jpeg((12 + 0.9 * np.asarray(shot) * moire).clip(0, 255).astype(np.uint8), 80)


def mirrored(grey: Grey, random: Generator) -> Grey:
    return np.ascontiguousarray(grey[:, ::-1])


ARRIVALS = {
    "viewer's screenshot": viewer,
    "text over the film": annotated,
    "phone's screenshot": phone,
    "report's page": page,
    "photo of a monitor": monitor,
    "mirrored": mirrored,
}
HALVES: dict[str, Box] = {
    "left half": (0, 0, 0.5, 1),
    "right half": (0.5, 0, 1, 1),
    "upper half": (0, 0, 1, 0.5),
    "lower half": (0, 0.5, 1, 1),
}


def _paste(onto: Image.Image, grey: Grey, middle: tuple[float, float], share: float) -> None:
    room = (round(onto.width * share), round(onto.height * share))
    film = ImageOps.contain(Image.fromarray(grey), room)
    left, top = middle[0] * onto.width - film.width / 2, middle[1] * onto.height - film.height / 2
    onto.paste(film, (round(left), round(top)))


def _write_in_corners(screen: Image.Image, size: int) -> None:
    draw, font = ImageDraw.Draw(screen), ImageFont.load_default(size)
    right, bottom = screen.width - 12, screen.height - 12
    corners = {"la": (12, 48), "ra": (right, 48), "ld": (12, bottom), "rd": (right, bottom)}
    for (anchor, place), text in zip(corners.items(), _CORNER_TEXTS, strict=True):
        draw.text(place, text, 220, font, anchor)
