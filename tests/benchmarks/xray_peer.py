"""ResNet-18 in torchvision, written the obvious way. Its random weights cost the same time."""

import torch
from PIL import Image
from torchvision import transforms
from torchvision.models import resnet18


def torchvision_pipeline():
    network = resnet18(num_classes=2).eval()
    body = torch.nn.Sequential(*list(network.children())[:-2])
    prepare = transforms.Compose(
        [
            transforms.Resize((224, 224)),
            transforms.ToTensor(),
            transforms.Normalize([0.485, 0.456, 0.406], [0.229, 0.224, 0.225]),
        ]
    )

    @torch.inference_mode()
    def peer(path):
        features = body(prepare(Image.open(path).convert("RGB"))[None])
        score = network.fc(features.mean((2, 3))).softmax(1)[0, 1].item()
        return score, torch.einsum("c,chw->hw", network.fc.weight[1], features[0])

    return peer
