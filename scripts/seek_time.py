"""Time clicks on the replay viewer's timeline in a 200-turn game, with the frame that follows.

python -m scripts.seek_time [--seed N]

It needs no display. To include showing each frame, name a driver: SDL_VIDEODRIVER=x11.
"""

from __future__ import annotations

import argparse
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import pygame

from client.options import WindowOptions
from scripts.record_benchmark import LENGTHS, SEEKS, long_seed, record
from tests.client.driver import Driver, driving


def seek_times(driver: Driver) -> list[float]:
    track, rng, times = driver.program.spots.find("timeline"), Random(0), []
    assert track
    for _ in range(SEEKS):
        at = (rng.randrange(track.rect.left, track.rect.right), track.rect.top + 2)
        began = time.process_time()
        driver.send(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=at)
        times.append(1000 * (time.process_time() - began))
        driver.send(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=at)
    return times


def main(path: Path) -> None:
    parser = argparse.ArgumentParser(description="Time seeks in the replay viewer.")
    parser.add_argument("--seed", type=int, help="of a long game; by default one is looked for")
    seed = parser.parse_args().seed
    seed = long_seed() if seed is None else seed
    turns = record(path, seed, LENGTHS[-1])
    with driving(WindowOptions("zh", (1600, 900), speed=1, mute=True)) as driver:
        driver.drop(path)
        driver.click("play")
        times = seek_times(driver)
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"seed {seed}, {turns} turns, {len(times)} seeks, in ms of processor time:")
    print(f"median {median:.0f}, p95 {p95:.0f}, worst {max(times):.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch) / "long.sgs")
