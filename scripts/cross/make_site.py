"""Turns the installed browser build into the site: python3 make_site.py FOLDER"""

import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

TITLE_MUSIC = "title"


def compress_sounds(assets: Path) -> None:
    for sound in list(assets.glob("**/sounds/*.wav")):
        subprocess.run(["sox", "-R", "-V1", sound, "-C", "4", sound.with_suffix(".ogg")], check=True)
        sound.unlink()


def write_pack(path: Path, content: bytes) -> bytes:
    """Not named .gz, which some hosts would have the browser unpack."""
    packed = gzip.compress(content, mtime=0)
    path.write_bytes(packed)
    return packed


def make_site(site: Path) -> None:
    assets = site / "assets"
    compress_sounds(assets)
    shutil.copy(assets / "fonts/Play-Regular.ttf", site)
    pieces = sorted(assets.glob("**/music/*"), key=lambda piece: (piece.stem != TITLE_MUSIC, piece))
    music = [site / piece.relative_to(assets) for piece in pieces]
    for piece, place in zip(pieces, music):
        os.renames(piece, place)
    files = sorted(path for path in assets.rglob("*") if path.is_file())

    packs = write_pack(site / "program.pack", (site / "flakfall.wasm").read_bytes())
    packs += write_pack(site / "assets.pack", b"".join(file.read_bytes() for file in files))
    everything = packs + b"".join(file.read_bytes() for file in [site / "flakfall.js", *music])
    (site / "contents.json").write_text(json.dumps({
        "edition": hashlib.sha256(everything).hexdigest()[:12],  # Keeps old copies out of caches.
        "packedBytes": len(packs),
        "assets": [[file.relative_to(assets).as_posix(), file.stat().st_size] for file in files],
        "music": [piece.relative_to(site).as_posix() for piece in music],
    }))
    shutil.rmtree(assets)
    (site / "flakfall.wasm").unlink()


if __name__ == "__main__":
    make_site(Path(sys.argv[1]))
