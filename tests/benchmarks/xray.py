"""File to score and heat map, against torchvision's eager ResNet-18.

python -m tests.benchmarks.xray DATA_FOLDER
"""

import statistics
import sys
import time
from pathlib import Path

from multisense.pathways import xray
from multisense.pathways.sample import Sample
from tests.benchmarks.xray_peer import torchvision_pipeline

ROUNDS = 7
REST_S = 0.03
"""Lets torch's threads stop spinning, so that neither side runs against the other's."""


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
