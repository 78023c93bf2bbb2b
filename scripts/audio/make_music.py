#!/usr/bin/env python3
"""Render the game's music to NAME.ogg: seamless 44.1 kHz stereo loops. Needs sox."""

import subprocess
import tempfile
import wave
from array import array
from pathlib import Path

from arranger import Arrangement
from command_line import run
from loop import Loop
from mixer import mix_down
from songs import SONGS
from synth import RATE

VORBIS_QUALITY = "2"  # About 96 kbit/s.


def write_wav(left: Loop, right: Loop, path: Path) -> None:
    pcm = array("h", [0]) * (2 * len(left.samples))
    for offset, channel in enumerate((left, right)):
        pcm[offset::2] = array("h", (round(x * 32767) for x in channel.samples))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(2)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(pcm)


def write_ogg(left: Loop, right: Loop, path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        wav = Path(folder) / "mix.wav"
        write_wav(left, right, wav)
        # -R fixes the stream's serial number, so the same music gives the same bytes.
        options = ["-C", VORBIS_QUALITY, "--comment", f"TITLE={path.stem}"]
        subprocess.run(["sox", "-R", str(wav), *options, str(path.absolute())], check=True)


def make(name: str, folder: Path) -> None:
    parts = Arrangement(SONGS[name])
    path = folder / f"{name}.ogg"
    write_ogg(*mix_down(parts), path)
    print(f"{name:<6} {parts.seconds:.2f} s  {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    run(__doc__, "track", SONGS, "music", make, needs=["sox"])
