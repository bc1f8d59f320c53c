"""The audio encoder: three stages of a ResNet-18, pooled into the text encoder's space."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from multisense.research.resnet import starting_resnet

TEXT_WIDTH = 384
STRIDE = 16
"""Frames of the spectra to one frame of events."""
_WIDTH = 256
_DECIBELS = 12.0


class Network(nn.Module):
    """`weights` is a hub name, a safetensors file, or "random"."""

    def __init__(self, weights: str) -> None:
        super().__init__()
        resnet = starting_resnet(weights)
        stem = (resnet.conv1, resnet.bn1, resnet.relu, resnet.maxpool)
        self.stages = nn.Sequential(*stem, resnet.layer1, resnet.layer2, resnet.layer3)
        self.frames = nn.Sequential(nn.Dropout(0.2), nn.Linear(2 * _WIDTH, _WIDTH), nn.ReLU())
        self.events = nn.Linear(_WIDTH, 2)
        self.embedding = nn.Linear(3 * _WIDTH, TEXT_WIDTH)
        self.faults = nn.Linear(_WIDTH, 2)

    def forward(self, spectra: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Unit embeddings; logits of crackles and wheeze by frame; of foreign and poor."""
        # Without each band's mean, a stethoscope's frequency response is gone.
        changes = spectra - spectra.mean(3, keepdim=True)
        shape = spectra[:, :1] - spectra[:, :1].mean((2, 3), keepdim=True)
        picture = torch.cat([shape / 2, changes], 1) / _DECIBELS
        maps = self.stages(picture.contiguous(memory_format=torch.channels_last))
        with torch.autocast("cpu", enabled=False):
            maps = maps.float()
            frames = self.frames(torch.cat([maps.mean(2), maps.amax(2)], 1).transpose(1, 2))
            events = self.events(frames)
            # An added sound may fill a twentieth of a recording, so listen where each is likeliest.
            attended = events.softmax(1).transpose(1, 2) @ frames
            whole = frames.mean(1)
            embedding = self.embedding(torch.cat([whole, attended.flatten(1)], 1))
            return functional.normalize(embedding), events, self.faults(whole)
