"""The packages for Windows and the browser, and their commands under Wine and node."""

import os
import shutil
import subprocess
from pathlib import Path

from support.program import PROGRAM, ROOT

PACKAGES = ROOT / "build/packages"

# A missile that hangs in the sky of Siege, and is worth 777. As a file of the assets.
LONE_MISSILE = """
prefab.lone = { extends = "missile", gravity.speed = 0, score.points = 777 }
mode.siege.children.lone = { prefab = "lone", offset = [1000, 400] }
"""


def unpack_windows_game(folder):
    shutil.unpack_archive(max(PACKAGES.glob("flakfall-*-windows-x64.zip"), key=os.path.getmtime), folder)
    return next(Path(folder).glob("flakfall-*-windows-x64"))


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def commands(folder):
    """For each system, what runs `flakfall COMMAND ARGUMENT...` in the working folder."""
    node = ["node", ROOT / "build/web/packaging/web/flakfall_node.js"]
    wine = ["wine", unpack_windows_game(folder / "unzipped") / "flakfall.com"]
    return {
        "linux": lambda *words: [PROGRAM, *words],
        "windows": lambda *words: [*wine, *words],
        "web": lambda *words: [*node, *words, "--assets", ROOT / "assets"],
    }


def output_on_each_system(test, *words):
    """Which must be the same, byte for byte."""
    outputs = {}
    for system, command in commands(test.folder).items():
        result = subprocess.run(command(*words), cwd=test.folder, env=test.env, capture_output=True, timeout=300)
        test.assertEqual(result.returncode, 0, (system, result.stderr))
        outputs[system] = result.stdout
    test.assertEqual(outputs["windows"], outputs["linux"])
    test.assertEqual(outputs["web"], outputs["linux"])
    return outputs["linux"]
