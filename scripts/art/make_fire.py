#!/usr/bin/env python3
"""Renders the sheets of rolling fire in assets/sprites/fire. Needs cwebp.

A fireball is a crowd of billows that well up in its middle, roll outward, cool and thin out. The
sheets loop and are grey, so the game gives them any size, colour and length of life.
"""

import math
import random
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "assets/sprites/fire"
SIDE, COLUMNS, ROWS = 128, 8, 4
BILLOWS, LUMPS = 46, 7

Vector = tuple[float, float, float]
Grid = list[float]
Pixels = list[tuple[float, float]]  # Brightness and opacity.


@dataclass(frozen=True)
class Billow:
    way: Vector
    phase: float
    size: float
    lumps: list[Vector]


def clamp(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def toward_the_viewer(dice: random.Random, turn: float) -> Vector:
    z = dice.uniform(0, 1)
    flat = math.sqrt(1 - z * z)
    return flat * math.cos(turn), flat * math.sin(turn), z


def make_billows(dice: random.Random) -> list[Billow]:
    golden = math.pi * (3 - math.sqrt(5))
    return [Billow(toward_the_viewer(dice, number * golden), number * math.sqrt(2) % 1, dice.uniform(0.8, 1.15),
                   [toward_the_viewer(dice, dice.uniform(0, math.tau)) for _ in range(LUMPS)])
            for number in range(BILLOWS)]


def blurred(grid: Grid, reach: int) -> Grid:
    for _ in range(4):  # Each pass also swaps rows and columns.
        grid = [sum(grid[y * SIDE + max(x - reach, 0):y * SIDE + min(x + reach + 1, SIDE)]) / (2 * reach + 1)
                for x in range(SIDE) for y in range(SIDE)]
    return grid


def surface(billows: list[Billow], time: float) -> tuple[Grid, Grid, Grid]:
    """At each pixel, the height and the age of what is nearest the viewer, and how much lies there."""
    heights, ages, depths = [0.0] * SIDE**2, [1.0] * SIDE**2, [0.0] * SIDE**2

    def add_ball(centre: Vector, radius: float, age: float) -> None:
        def span(middle: float) -> range:
            return range(max(int((middle - radius + 1) * SIDE / 2), 0),
                         min(int((middle + radius + 1) * SIDE / 2) + 1, SIDE))

        for row in span(centre[1]):
            for column in span(centre[0]):
                inside = radius**2 - (2 * column / SIDE - 1 - centre[0])**2 - (2 * row / SIDE - 1 - centre[1])**2
                if inside > 0:
                    place, bulge = row * SIDE + column, math.sqrt(inside)
                    depths[place] += bulge * (1 - age**3)
                    if centre[2] + bulge > heights[place]:
                        heights[place], ages[place] = centre[2] + bulge, age

    for billow in billows:
        age = (billow.phase + time) % 1
        out = 0.08 + 0.7 * age * (1.45 - 0.45 * age)
        radius = 0.25 * billow.size * math.sin(math.pi * age**0.9)**0.6
        x, y, z = (part * out for part in billow.way)
        add_ball((x, y, z), radius, age)
        for across, down, up in billow.lumps:
            # They roll outward over the billow.
            across, down = across + billow.way[0] * (age - 0.5), down + billow.way[1] * (age - 0.5)
            lift = 0.72 * radius / math.hypot(across, down, up)
            add_ball((x + across * lift, y + down * lift, z + up * lift), radius * 0.48, age)
    return heights, ages, depths


def make_noise(dice: random.Random) -> Grid:
    """Coarse and fine together, with a deviation of about 1."""
    coarse, middling, fine = (blurred([dice.gauss(0, 1) for _ in range(SIDE**2)], reach) for reach in (5, 2, 1))
    return [13 * a + 4 * b + 1.2 * c for a, b, c in zip(coarse, middling, fine)]


def shade(billows: list[Billow], noises: list[Grid], time: float) -> tuple[Pixels, Pixels]:
    """The body, which is sooty on its bulges, and the heat, which shows in its middle and its folds."""
    heights, ages, depths = surface(billows, time)
    fine, coarse, ages, depths = blurred(heights, 1), blurred(heights, 6), blurred(ages, 3), blurred(depths, 3)
    now, next_ = math.cos(math.tau * time), math.sin(math.tau * time)
    body: Pixels = []
    heat: Pixels = []
    for place in range(SIDE**2):
        row, column = divmod(place, SIDE)
        out = math.hypot(2 * column / SIDE - 1, 2 * row / SIDE - 1)
        across, down, grain = (noises[n][place] * now + noises[n + 3][place] * next_ for n in range(3))
        # Turbulence tears the round edges, and the fire is drawn out to fill its circle.
        torn = (min(max(round(SIDE / 2 + (row - SIDE / 2) * 0.88 + 2.2 * down), 0), SIDE - 1) * SIDE +
                min(max(round(SIDE / 2 + (column - SIDE / 2) * 0.88 + 2.2 * across), 0), SIDE - 1))
        bulge = math.tanh((fine[torn] - coarse[torn]) * 9)
        cover = clamp(depths[torn] * 2.6) * clamp((1 - out) * 9)
        body.append((clamp(1 - 0.26 * bulge - 0.4 * out**2 - 0.1 * ages[torn] + 0.05 * grain), cover))
        glow = 1.42 - 1.1 * out - 0.5 * ages[torn] - 0.34 * bulge + 0.07 * grain
        heat.append((1, clamp(glow)**1.7 * cover))
    return body, heat


def write_sheet(frames: list[Pixels], columns: int, name: str) -> None:
    rows = len(frames) // columns
    data = bytearray(f"P7\nWIDTH {columns * SIDE}\nHEIGHT {rows * SIDE}\nDEPTH 4\nMAXVAL 255\n"
                     "TUPLTYPE RGB_ALPHA\nENDHDR\n".encode())
    for y in range(rows * SIDE):
        for x in range(columns * SIDE):
            grey, opacity = frames[y // SIDE * columns + x // SIDE][y % SIDE * SIDE + x % SIDE]
            data += bytes([round(grey * 255)] * 3 + [round(opacity * 51) * 5])
    with tempfile.NamedTemporaryFile(suffix=".pam") as file:
        file.write(data)
        file.flush()
        subprocess.run(["cwebp", "-quiet", "-q", "70", "-m", "6", file.name, "-o", FOLDER / f"{name}.webp"],
                       check=True)


def main() -> None:
    dice = random.Random(7)
    billows = make_billows(dice)
    noises = [make_noise(dice) for _ in range(6)]
    count = COLUMNS * ROWS
    frames = [shade(billows, noises, number / count) for number in range(count)]
    write_sheet([body for body, _ in frames], COLUMNS, "fire_body")
    write_sheet([heat for _, heat in frames], COLUMNS, "fire_heat")
    write_sheet([frames[0][0]], 1, "billow")


if __name__ == "__main__":
    main()
