"""The ResNet-18 that the X-ray and lung-sound networks start from."""

from pathlib import Path

from safetensors.torch import load_file
from torchvision.models import ResNet, resnet18

from multisense.errors import InputError


def starting_resnet(weights: str) -> ResNet:
    """`weights` is a hub name, a safetensors file, or "random"."""
    resnet = resnet18()
    if weights != "random":
        try:
            resnet.load_state_dict(load_file(_weights_file(weights)))
        except Exception as error:
            raise InputError(f"No ResNet-18 could be had from {weights}: {error}") from error
    return resnet


def _weights_file(weights: str) -> str:
    if Path(weights).is_file():
        return weights
    from huggingface_hub import hf_hub_download

    return hf_hub_download(weights, "model.safetensors")
