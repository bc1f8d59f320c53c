"""File to score and heat map, against torchvision's eager ResNet-18.

python -m tests.benchmarks.xray DATA_FOLDER
"""

import statistics
import sys
import time
from pathlib import Path

import torch
from PIL import Image
from torchvision import transforms
from torchvision.models import resnet18

from multisense.pathways import xray
from multisense.pathways.sample import Sample

ROUNDS = 7
REST_S = 0.03
"""Lets torch's threads stop spinning, so that neither side runs against the other's."""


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


def ours(path):
    return xray.analyse(Sample.from_file(path), 24)


def main(data):
    paths = sorted((data / "xray/kermany_fullsize").glob("*/*.jpeg"))
    peer = torchvision_pipeline()
    times = {(run, path): [] for path in paths for run in (ours, peer)}
    for _ in range(ROUNDS):
        for (run, path), own in times.items():
            time.sleep(REST_S)
            start = time.perf_counter()
            run(path)
            own.append(time.perf_counter() - start)
    mine, theirs = (
        1000 * statistics.mean(statistics.median(times[run, path][1:]) for path in paths)
        for run in (ours, peer)
    )
    print("| Work | MultiSense | torchvision | Ratio |\n| --- | --- | --- | --- |")
    work = f"File to score and heat map, mean of {len(paths)} full-size JPEG films, warm"
    print(f"| {work} | {mine:.1f} ms | {theirs:.1f} ms | {theirs / mine:.1f}x |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
