"""The networks. Each takes films as `prepare.square` gives them: (batch, 1, 224, 224), 0 to 255."""

from typing import Any, cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from multisense.errors import InputError
from multisense.pathways.xray.model import NOT_A_CHEST
from multisense.pathways.xray.prepare import SIDE
from multisense.research.resnet import starting_resnet

GRID = 7
"""Cells a side in a ResNet's last feature map, and so in the heat map."""


class Backbone(nn.Module):
    """ResNet-18 for grey images. `weights` is a hub name, a safetensors file, or "random"."""

    def __init__(self, weights: str) -> None:
        super().__init__()
        resnet = starting_resnet(weights)
        first = nn.Conv2d(1, 64, 7, stride=2, padding=3, bias=False)
        first.weight.data = resnet.conv1.weight.data.sum(1, keepdim=True)
        self.early = nn.Sequential(
            first, resnet.bn1, resnet.relu, resnet.maxpool, resnet.layer1, resnet.layer2
        )
        self.middle, self.late = resnet.layer3, resnet.layer4

    def forward(self, films: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        early = self.early(standardised(films))
        middle = self.middle(early)
        return early, middle, self.late(middle)


class Reader(nn.Module):
    """One map for each output. An output's logit is its map's mean, so the map is its CAM."""

    def __init__(self, weights: str, outputs: int) -> None:
        super().__init__()
        self.backbone = Backbone(weights)
        self.head = nn.Linear(512, outputs)

    def forward(self, films: Tensor) -> tuple[Tensor, Tensor]:
        features = self.backbone(films)[-1]
        return per_cell(self.head, features), features


class Teacher(nn.Module):
    """DINOv2, with the reader's outputs."""

    def __init__(self, weights: str, outputs: int) -> None:
        from transformers import Dinov2Model

        super().__init__()
        try:
            self.backbone: Any = Dinov2Model.from_pretrained(weights, dtype=torch.float32)
        except OSError as error:
            raise InputError(f"No DINOv2 could be had from {weights}: {error}") from error
        self.width: int = self.backbone.config.hidden_size
        self.head = nn.Linear(self.width, outputs)
        nn.init.zeros_(self.head.weight)
        # The position table is for 518 pixels. Resize it once, and not at every step.
        embeddings = self.backbone.embeddings
        self.side = SIDE // cast(int, self.backbone.config.patch_size)
        tokens = torch.empty(1, 1 + self.side**2, self.width)
        positions = embeddings.interpolate_pos_encoding(tokens, SIDE, SIDE)
        embeddings.position_embeddings = nn.Parameter(positions.detach())

    def forward(self, films: Tensor) -> tuple[Tensor, Tensor]:
        tokens = self.backbone(standardised(films).expand(-1, 3, -1, -1)).last_hidden_state
        patches = tokens[:, 1:].transpose(1, 2).unflatten(2, (self.side, self.side))
        features = functional.adaptive_avg_pool2d(patches, GRID)
        return per_cell(self.head, features), features


class Dino(nn.Module):
    """DINOv2's tokens after each of `layers`, side by side: (batch, 1 + patches, features)."""

    def __init__(self, weights: str, layers: tuple[int, ...] = (6, 9, 12)) -> None:
        super().__init__()
        teacher = Teacher(weights, 1)
        self.backbone, self.side, self.width = teacher.backbone, teacher.side, teacher.width
        self.layers = layers
        self.eval().requires_grad_(False)

    def forward(self, films: Tensor) -> Tensor:
        pixels = standardised(films).expand(-1, 3, -1, -1)
        states = self.backbone(pixels, output_hidden_states=True).hidden_states
        chosen = (states[min(layer, len(states) - 1)] for layer in self.layers)
        return torch.cat([functional.layer_norm(state, [self.width]) for state in chosen], 2)


class Probe(nn.Module):
    """A linear reader on frozen DINOv2. Its maps are of one cell, so it adds to no heat map."""

    def __init__(self, weights: str) -> None:
        super().__init__()
        self.dino = Dino(weights, (6, 8, 9))
        self.features = 4 * len(self.dino.layers) * self.dino.width
        self.head: nn.Module = nn.Identity()
        """Until it is fitted, the probe gives its features."""

    def forward(self, films: Tensor) -> Tensor:
        tokens = self.dino(films)
        patches = tokens[:, 1:]
        # An opacity is local: the mean dilutes it, and the spread and the peak do not.
        pooled = [tokens[:, 0], patches.mean(1), patches.std(1), patches.amax(1)]
        logits: Tensor = self.head(torch.cat(pooled, 1))
        return logits[..., None, None]


class Check(nn.Module):
    """Tells a chest's eight poses from anything else, at half the size."""

    def __init__(self, weights: str) -> None:
        super().__init__()
        self.backbone = Backbone(weights)
        self.head = nn.Linear(512, NOT_A_CHEST + 1)

    def forward(self, films: Tensor) -> tuple[Tensor, Tensor]:
        pooled = [stage.mean((2, 3)) for stage in self.backbone(functional.avg_pool2d(films, 2))]
        return self.head(pooled[-1]), torch.cat(pooled, 1)


def standardised(films: Tensor) -> Tensor:
    centred = films - films.mean((2, 3), keepdim=True)
    return centred / ((centred * centred).mean((2, 3), keepdim=True) + 1).sqrt()


def per_cell(layer: nn.Module, features: Tensor) -> Tensor:
    mapped: Tensor = layer(features.permute(0, 2, 3, 1))
    return mapped.permute(0, 3, 1, 2)


def reverse_gradient(features: Tensor, strength: float) -> Tensor:
    """The identity going forward; going back, the gradient times minus `strength` (Ganin 2016)."""
    return features.detach() - strength * (features - features.detach())
