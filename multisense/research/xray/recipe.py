"""The choices of one training run. It imports no torch, so the command line can show them."""

from msgspec import Struct


class Recipe(Struct, frozen=True, kw_only=True):
    seed: int = 0
    epochs: int = 100
    """Of the children's reader. The adults' gets a quarter."""
    teacher_epochs: int = 18
    """0 trains the children's reader from the labels alone."""
    check_epochs: int = 50
    locator_epochs: int = 60
    """Of 1,600 random pictures each."""
    batch_size: int = 128
    adversarial: float = 0.1
    """The paper's lambda: the weight of the reversed domain gradient."""
    backbone: str = "timm/resnet18.a1_in1k"
    teacher: str = "facebook/dinov2-small"
