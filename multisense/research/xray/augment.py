"""Random changes to a batch of films, made on the training device. Pixels are from 0 to 255.

They vary what differs between hospitals, and between the classes of the children's films, without
being disease: framing, shape, sharpness, tone, compression and markers.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional

DOMAIN_COUNT = 4


def between(films: Tensor, low: float, high: float) -> Tensor:
    """One uniform value a film, shaped to broadcast over its pixels."""
    return torch.empty(len(films), 1, 1, 1, device=films.device).uniform_(low, high)


def sometimes(share: float, changed: Tensor, films: Tensor) -> Tensor:
    return torch.where(between(films, 0, 1) < share, changed, films)


def coordinates(films: Tensor) -> tuple[Tensor, Tensor]:
    """Each pixel's x and y, from -1 to 1."""
    side = films.shape[-1]
    line = (torch.arange(side, device=films.device) + 0.5) * (2 / side) - 1
    return line.view(1, 1, 1, side), line.view(1, 1, side, 1)


def smooth_field(films: Tensor, cells: int) -> Tensor:
    coarse = torch.randn(len(films), 1, cells, cells, device=films.device)
    return functional.interpolate(coarse, films.shape[-2:], mode="bilinear", align_corners=True)


def sample_at(films: Tensor, x: Tensor, y: Tensor) -> Tensor:
    grid = torch.stack(torch.broadcast_tensors(x[:, 0], y[:, 0]), -1)
    return functional.grid_sample(films, grid, align_corners=False)


def framing(films: Tensor, widest: float, degrees: float) -> tuple[Tensor, Tensor]:
    """Where each pixel comes from under a random zoom, stretch, turn, shift, tilt and mirroring."""
    x, y = coordinates(films)
    depth = 1 + between(films, -0.08, 0.08) * x + between(films, -0.08, 0.08) * y
    zoom = between(films, math.log(0.75), math.log(widest)).exp()
    stretch = between(films, -0.15, 0.15).exp()
    x = x / depth * zoom * stretch * between(films, -1, 1).sign()
    y = y / depth * zoom / stretch
    angle = between(films, -1, 1) * between(films, 0.3, 1) * math.radians(degrees)
    return (
        x * angle.cos() - y * angle.sin() + between(films, -0.12, 0.12),
        x * angle.sin() + y * angle.cos() + between(films, -0.12, 0.12),
    )


def reframed(films: Tensor, x: Tensor, y: Tensor) -> Tensor:
    """Beyond the film's edge it is black, or any shade: a page, a light box, a wall."""
    black = torch.zeros_like(between(films, 0, 1))
    near = sometimes(0.4, between(films, 0, 255), black)
    beyond = torch.maximum(x.abs(), y.abs()) > between(films, 1.05, 1.5)
    return torch.where(beyond, between(films, 0, 255), sample_at(films - near, x, y) + near)


def blurred(films: Tensor, sigma_x: Tensor, sigma_y: Tensor) -> Tensor:
    """A Gaussian of each film's own width, as two matrix products."""
    line = torch.arange(films.shape[-1], device=films.device)
    squared = (line[:, None] - line) ** 2
    across, down = ((-squared / (2 * sigma**2)).softmax(-1) for sigma in (sigma_x, sigma_y))
    return down @ films @ across.mT


def exposure(films: Tensor) -> Tensor:
    """Another machine: its tone curve, edge enhancement, uneven light, resolution and JPEG."""
    tones = (films / 255).clamp(0, 1) ** between(films, -0.5, 0.5).exp()
    for bends in (1, 2):
        wave = (tones * (2 * math.pi * bends)).sin() / (2 * math.pi * bends)
        tones = tones + between(films, -0.4, 0.4) * wave
    films = sometimes(0.8, tones * 255, films)
    radius = between(films, 0, 3).exp()
    detail = films - blurred(films, radius, radius)
    films = sometimes(0.5, films + between(films, -0.4, 1) * detail, films)
    lit = films * (1 + 0.08 * smooth_field(films, 2)) + 8 * smooth_field(films, 4)
    films = sometimes(0.4, lit, films)
    soft = blurred(films, between(films, 0.2, 0.9), between(films, 0.2, 1.3))
    films = sometimes(0.4, soft, films).clamp(0, 255)
    return sometimes(0.3, _compressed(films), films)


def restyled(films: Tensor) -> Tensor:
    """Each film with the texture and the histogram of its neighbour in the batch.

    Nearly all the children's normal films have one crisp look, and the pneumonia films softer ones.
    """
    strength, rest, rebuilt = between(films, 0.3, 1.2), films, torch.zeros_like(films)
    for sigma in (1, 3, 9, 27):
        width = torch.full_like(strength, sigma)
        coarser = blurred(films, width, width)
        band, rest = rest - coarser, coarser
        energy = band[..., 40:-40, 30:-30].abs().mean((2, 3), keepdim=True) + 0.1
        rebuilt = rebuilt + band * (energy.roll(1, 0) / energy) ** strength
    rebuilt = rebuilt + rest
    ranks, shades = rebuilt.flatten(1).argsort(1), films.flatten(1).sort(1).values.roll(1, 0)
    matched = torch.empty_like(shades).scatter_(1, ranks, shades).view_as(films)
    return torch.lerp(rebuilt, matched, between(films, 0, 1)).clamp(0, 255)


def local_contrast(films: Tensor) -> Tensor:
    """Detail strengthened, weakened or evened out, as makers' processing does; and a new window."""
    radius = between(films, 1.5, 3.3).exp()
    base = blurred(films, radius, radius)
    detail = films - base
    local = (blurred(detail * detail, radius, radius) + 25).sqrt()
    evening = (local.mean((2, 3), keepdim=True) / local) ** between(films, -0.3, 0.7).clamp(min=0)
    processed = base + between(films, -0.6, 0.7).exp() * evening * detail
    low, high = between(films, -30, 40), between(films, 200, 285)
    return (low + processed * (high - low) / 255).clamp(0, 255)


def marked(films: Tensor, largest: float = 0.2) -> Tensor:
    """Rectangles of any shade, in the place of side markers, labels and electrodes."""
    x, y = coordinates(films)
    for _ in range(3):
        inside = ((x - between(films, -1, 1)).abs() < between(films, 0.02, largest)) & (
            (y - between(films, -1, 1)).abs() < between(films, 0.02, largest)
        )
        shade = between(films, -100, 355).clamp(0, 255)
        films = torch.where(inside & (between(films, 0, 1) < 0.3), shade, films)
    return films


def in_domains(films: Tensor) -> tuple[Tensor, Tensor]:
    """The paper's domains (4.3.3): each film is left clean, blurred, made noisy or rescaled."""
    sigma, mean = between(films, 0.7, 1.9), films.mean((2, 3), keepdim=True)
    grain = functional.interpolate(
        torch.randn_like(films[:, :, : int(torch.randint(130, films.shape[-1] + 1, ()))]),
        films.shape[-2:],
        mode="bilinear",
    )
    versions = (
        blurred(films, sigma, sigma * between(films, 0.8, 1.5)),
        films + between(films, 4, 18) * grain,
        mean + between(films, 0.45, 1.4) * (films - mean),
    )
    domains = torch.randint(DOMAIN_COUNT, (len(films),), device=films.device)
    for domain, version in enumerate(versions, 1):
        films = torch.where(domains.view(-1, 1, 1, 1) == domain, version, films)
    return films.clamp(0, 255).round(), domains


def _compressed(films: Tensor) -> Tensor:
    """JPEG's loss: 8 x 8 cosine blocks, rounded more coarsely at higher frequencies."""
    steps = torch.arange(8.0, device=films.device)
    cosines = (math.pi * steps[:, None] * (steps + 0.5) / 8).cos()
    blocks = torch.kron(
        torch.eye(films.shape[-1] // 8, device=films.device), functional.normalize(cosines, dim=1)
    )
    frequency = torch.arange(films.shape[-1], device=films.device) % 8
    step = (10 + 7 * (frequency[:, None] + frequency)) * between(films, 0.15, 1)
    return blocks.T @ ((blocks @ films @ blocks.T / step).round() * step) @ blocks
