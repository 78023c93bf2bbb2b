"""The command line that make_sounds.py and make_music.py share."""

import argparse
import shutil
import subprocess
from collections.abc import Callable, Collection
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def run(
    description: str | None,
    noun: str,
    names: Collection[str],
    folder: str,
    make: Callable[[str, Path], None],
    needs: Collection[str] = (),
) -> None:
    """Call make(name, directory) for each name asked for, if the programs it needs are there."""
    parser = argparse.ArgumentParser(description=description, epilog=f"{noun}s: {', '.join(names)}")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{noun}s to make (default: all)")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help=f"where to write them (default: where each one is in assets/)",
    )
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in names]:
        parser.error(f"unknown {noun}: {', '.join(unknown)} (--help lists them)")
    for program in needs:
        if not shutil.which(program):
            parser.exit(1, f"{parser.prog}: {program} is needed, and is not on PATH\n")

    try:
        for name in args.names or names:
            homes = (file.parent for file in ASSETS.glob(f"**/{folder}/{name}.*"))
            out = args.out or next(homes, ASSETS / folder)
            out.mkdir(parents=True, exist_ok=True)
            make(name, out)
    except (OSError, subprocess.CalledProcessError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")
