"""A typed account to its findings, warm: python -m tests.benchmarks.findings"""

import time
from statistics import median

from multisense.locations import ASSETS
from multisense.pathways.speech.findings import extract


def main():
    lines = (ASSETS / "findings/test-accounts.txt").read_text(encoding="utf-8").splitlines()
    accounts = [line.partition("=>")[0].strip() for line in lines if "=>" in line]
    extract(accounts[0])
    print("| Accounts joined | Median | Slowest |\n| --- | --- | --- |")
    for size in (1, 5, 50):
        times = []
        for at in range(0, len(accounts) - size, size):
            start = time.perf_counter()
            extract("\n".join(accounts[at : at + size]))
            times.append(1000 * (time.perf_counter() - start))
        print(f"| {size} | {median(times):.0f} ms | {max(times):.0f} ms |")


if __name__ == "__main__":
    main()
