#!/usr/bin/env python3
"""Render the game's music to NAME.ogg: seamless 44.1 kHz stereo loops. Needs sox.

NAME_tension and NAME_danger are layers to play on top of NAME, starting on the same sample.
"""

import sys
from pathlib import Path

from arranger import arrange
from clashes import faults
from command_line import run
from mixer import Level, mix_down, raw, sox
from songs import SONGS
from synth import RATE

VORBIS_QUALITY = "2"  # About 96 kbit/s.

# A piece sits under the sound effects. Both layers add 3.5 dB to it, and the sum must not clip.
PIECE = Level(rms_db=-22.8, ceiling_db=-7.5)
LAYER = Level(rms_db=-25.3, ceiling_db=-10.5)

TRACKS = {name: (song, song.piece, PIECE) for name, song in SONGS.items()} | {
    f"{name}_{role}": (song, layer, LAYER)
    for name, song in SONGS.items()
    for role, layer in song.layers.items()
}


def make(name: str, folder: Path) -> None:
    song, passage, level = TRACKS[name]
    if found := dict.fromkeys(faults(song)):
        sys.exit("\n".join([f"{name}: the layers do not fit the piece", *found]))
    length = passage.steps * song.step_frames
    mixed = mix_down(arrange(passage.notes, song.step_frames, length), song.step_frames, level)
    path = folder / f"{name}.ogg"
    options = ["-C", VORBIS_QUALITY, "--comment", f"TITLE={name}"]
    sox(*raw("-", 2), *options, str(path.absolute()), given=mixed.tobytes())
    kilobytes = path.stat().st_size / 1000
    print(f"{name:<18} {length / RATE:6.2f} s  {length:7} samples  {kilobytes:4.0f} kB")


if __name__ == "__main__":
    run(__doc__, "track", TRACKS, "music", make, needs=["sox"])
