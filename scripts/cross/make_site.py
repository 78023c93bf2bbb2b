"""Turns the installed browser build into the site: python3 make_site.py FOLDER"""

import gzip
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

TITLE_MUSIC = "title"


def compress_sounds(assets: Path) -> None:
    for sound in list(assets.glob("**/sounds/*.wav")):
        subprocess.run(["sox", "-R", "-V1", sound, "-C", "2", sound.with_suffix(".ogg")], check=True)
        sound.unlink()


def write_pack(path: Path, content: bytes) -> bytes:
    """Not named .gz, which some hosts would have the browser unpack."""
    packed = gzip.compress(content, mtime=0)
    path.write_bytes(packed)
    return packed


def stamp(files: list[Path], edition: str) -> None:
    """Adds the edition to each address by which one of these files names another, so that a
    browser takes no older copy from its cache."""
    names = "|".join(re.escape(file.name) for file in files)
    for file in files:
        text = file.read_text(encoding="utf-8")
        file.write_text(re.sub(f'"((?:\\./)?(?:{names}))"', f'"\\1?{edition}"', text), encoding="utf-8")


def make_site(site: Path) -> None:
    assets = site / "assets"
    compress_sounds(assets)
    pieces = sorted(assets.glob("**/music/*"), key=lambda piece: (piece.stem != TITLE_MUSIC, piece))
    music = [site / piece.relative_to(assets) for piece in pieces]
    for piece, place in zip(pieces, music):
        os.renames(piece, place)
    files = sorted(path for path in assets.rglob("*") if path.is_file())

    packs = write_pack(site / "program.pack", (site / "flakfall.wasm").read_bytes())
    packs += write_pack(site / "assets.pack", b"".join(file.read_bytes() for file in files))
    page = sorted(file for file in site.iterdir() if file.suffix in (".html", ".css", ".js"))
    everything = packs + b"".join(file.read_bytes() for file in [*page, *music])
    edition = hashlib.sha256(everything).hexdigest()[:12]
    stamp([file for file in page if file.name != "flakfall.js"], edition)
    (site / "contents.json").write_text(json.dumps({
        "edition": edition,
        "packedBytes": len(packs),
        "assets": [[file.relative_to(assets).as_posix(), file.stat().st_size] for file in files],
        "music": [piece.relative_to(site).as_posix() for piece in music],
    }))
    shutil.rmtree(assets)
    (site / "flakfall.wasm").unlink()


if __name__ == "__main__":
    make_site(Path(sys.argv[1]))
