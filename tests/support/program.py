"""Runs the built program, with a home folder of its own and no display or sound."""

import json
import os
import shutil
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ["FLAKFALL"]


def png(width, height, rgb, rows=None):
    """A PNG of one colour. With `rows`, it claims its height but holds only that many."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    pixels = (b"\0" + bytes(rgb) * width) * (rows or height)
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.home = self.folder / "home"
        self.home.mkdir()
        hidden = ("XDG_", "SDL_", "DISPLAY", "WAYLAND_", "LANG")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
        self.env["HOME"] = str(self.home)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def copy_of_assets(self):
        return Path(shutil.copytree(ROOT / "assets", self.folder / "assets"))

    def flakfall(self, *arguments, status=0, program=PROGRAM):
        result = subprocess.run([program, *map(str, arguments)], env=self.env, cwd=self.folder,
                                capture_output=True, encoding="utf-8", timeout=120)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def sim(self, *arguments):
        return json.loads(self.flakfall("sim", *arguments).stdout)

    def entities(self, prefab, *arguments):
        return [entity for entity in self.sim("--dump", *arguments)["entities"] if entity["prefab"] == prefab]
