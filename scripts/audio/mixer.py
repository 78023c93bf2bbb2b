"""Mix a loop's tracks down to stereo. Sox does the work, as Python is slow over whole tracks."""

import math
import subprocess
import tempfile
from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import mul
from pathlib import Path

from loop import Loop
from synth import RATE, frames, from_db
from voice import Samples, Seat

RUN_UP = frames(8)  # The loop's end is played first, so its reverb is ringing at the first sample.
ROOM = "highpass 220 lowpass 7500 reverb -w 72 45 100 100 22"
TONE = "highpass 32 equalizer 300 1q -1.5 treble 3 5000"


@dataclass(frozen=True)
class Level:
    rms_db: float
    ceiling_db: float


def raw(path: Path | str, channels: int) -> list[str]:
    """How to name a file of bare floats to sox."""
    return ["-t", "f32", "-r", str(RATE), "-c", str(channels), str(path)]


def sox(*arguments: str, given: bytes | None = None) -> bytes:
    # -R fixes the dither and an Ogg stream's serial number, so the same music gives the same bytes.
    command = ["sox", "-R", *arguments]
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def mix_down(tracks: Mapping[Seat, Loop], step_frames: int, level: Level) -> "array[float]":
    """The left and right channels, interleaved."""
    length = len(next(iter(tracks.values())).samples)
    angles = [(seat.pan + 1) * math.pi / 4 for seat in tracks]
    room, echo = _sum(seat.room for seat in tracks), _sum(seat.echo for seat in tracks)
    # The echo bounces from left to right, a dotted eighth at a time.
    taps = " ".join(f"{3 * tap * step_frames}s" for tap in (1, 2, 3))
    buses = (
        f"remix -m {_sum(map(math.cos, angles))} {_sum(map(math.sin, angles))}",
        f"remix -m {room} {room} {ROOM} vol 0.7",
        f"remix -m {echo} highpass 300 lowpass 3200 remix 1 1 1 delay {taps}"
        " remix -m 1v0.8,3v0.2 2v0.55",
    )
    with tempfile.TemporaryDirectory() as folder:
        sources: list[str] = []
        for number, track in enumerate(tracks.values()):
            path = Path(folder, f"track{number}")
            path.write_bytes(track.samples[-RUN_UP:] + track.samples)
            sources += raw(path, 1)
        returns: list[str] = []
        for number, effects in enumerate(buses):
            bus = raw(Path(folder, f"bus{number}"), 2)
            sox("-M", *sources, *bus, *effects.split())
            returns += ["-v", "1", *bus]
        mixed = sox("-m", *returns, *raw("-", 2), *f"{TONE} trim {RUN_UP}s {length}s".split())
    return _levelled(array("f", mixed), level)


def _sum(gains: Iterable[float]) -> str:
    return ",".join(f"{channel}v{gain:.4f}" for channel, gain in enumerate(gains, 1))


def _levelled(mixed: Samples, level: Level) -> "array[float]":
    """Set the loudness, and round off the few peaks that pass the knee."""
    gain = from_db(level.rms_db) / math.sqrt(sum(map(mul, mixed, mixed)) / len(mixed))
    ceiling = from_db(level.ceiling_db)
    knee = 0.65 * ceiling

    def rounded(x: float) -> float:
        excess = (abs(x) - knee) / (ceiling - knee)
        return math.copysign(knee + (ceiling - knee) * math.tanh(excess), x)

    bound = knee / gain
    return array("f", (gain * x if -bound < x < bound else rounded(gain * x) for x in mixed))
