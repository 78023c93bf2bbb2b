"""Turns the installed browser build into the site: python3 make_site.py FOLDER"""

import base64
import gzip
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from make_manual import make_manual

TITLE_MUSIC = "title"
CHINESE_FONT = "fonts/wqy-microhei.ttc"


def compress_sounds(assets: Path) -> None:
    for sound in list(assets.glob("**/sounds/*.wav")):
        subprocess.run(["sox", "-R", "-V1", sound, "-C", "2", sound.with_suffix(".ogg")], check=True)
        sound.unlink()


def cut_down_chinese_font(assets: Path) -> None:
    """Keeps the letters of the stock languages, and for players' own texts the symbols and the 3,755 commonest
    characters of GB 2312."""
    rows = [0xA1, 0xA3, *range(0xB0, 0xD8)]
    letters = "".join(bytes([row, cell]).decode("gb2312", "ignore") for row in rows for cell in range(0xA1, 0xFF))
    letters += "".join(file.read_text(encoding="utf-8") for file in (assets / "languages").glob("*.toml"))
    font = assets / CHINESE_FONT
    whole = font.rename(font.with_suffix(".whole"))
    codes = ",".join(f"{ord(letter):x}" for letter in sorted(set(letters)))
    subprocess.run(["hb-subset", "--no-hinting", f"--unicodes={codes}", f"--output-file={font}", whole], check=True)
    whole.unlink()


def draw_icons(site: Path) -> None:
    for side in ["192", "512"]:
        subprocess.run(["rsvg-convert", "-w", side, "-h", side, "-o", site / f"icon-{side}.png", site / "icon.svg"],
                       check=True)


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


def finish_worker(site: Path, edition: str) -> None:
    """Tells the service worker which files to keep, and what each must hash to."""
    worker = site / "worker.js"
    left_out = {worker, site / CHINESE_FONT, site / "manual.css"}
    hashes = {
        name.as_posix(): "sha256-" + base64.b64encode(hashlib.sha256((site / name).read_bytes()).digest()).decode()
        for name in sorted(file.relative_to(site) for file in site.rglob("*") if file.is_file() and file not in left_out)
        if name.parts[0] != "licences"
    }
    worker.write_text(f'const edition = "{edition}";\nconst hashes = {json.dumps(hashes, indent=2)};\n\n'
                      + worker.read_text(encoding="utf-8"), encoding="utf-8")


def make_site(site: Path) -> None:
    assets = site / "assets"

    def listed(files: list[Path]) -> list[tuple[str, int]]:
        return [(file.relative_to(assets).as_posix(), file.stat().st_size) for file in files]

    compress_sounds(assets)
    cut_down_chinese_font(assets)
    draw_icons(site)
    pieces = sorted(assets.glob("**/music/*"), key=lambda piece: (piece.stem != TITLE_MUSIC, piece))
    music = [piece.relative_to(assets).as_posix() for piece in pieces]
    for name in [*music, CHINESE_FONT]:
        os.renames(assets / name, site / name)
    sounds = sorted(assets.glob("**/sounds/*"))
    files = sorted(path for path in assets.rglob("*") if path.is_file() and path not in sounds)

    packs = write_pack(site / "program.pack", (site / "flakfall.wasm").read_bytes())
    packs += write_pack(site / "assets.pack", b"".join(file.read_bytes() for file in files))
    write_pack(site / "sounds.pack", b"".join(file.read_bytes() for file in sounds))
    contents = {"packedBytes": len(packs), "assets": listed(files), "sounds": listed(sounds), "music": music,
                "fonts": [CHINESE_FONT]}
    shutil.rmtree(assets)
    (site / "flakfall.wasm").unlink()

    everything = b"".join(file.read_bytes() for file in sorted(site.rglob("*")) if file.is_file())
    edition = hashlib.sha256(everything).hexdigest()[:12]
    # A service worker's address must stay the same from one edition to the next.
    stamp([file for file in site.iterdir()
           if file.suffix in (".html", ".css", ".js") and file.name not in ("flakfall.js", "worker.js")], edition)
    (site / "contents.json").write_text(json.dumps({"edition": edition, **contents}))
    finish_worker(site, edition)
    make_manual(site / "manual")


if __name__ == "__main__":
    make_site(Path(sys.argv[1]))
