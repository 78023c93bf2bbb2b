"""What the arranger needs to know of an instrument or a drum."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

Samples = Sequence[float]


@dataclass(frozen=True)
class Seat:
    """A place in the mix. Voices that share one share a track, which keeps a render cheap."""

    pan: float  # From -1, the left, to 1.
    room: float  # How much goes to the reverb.
    echo: float = 0


DRY = (Seat(0, 0.04),)
FRONT = (Seat(0, 0.5, 0.26),)
STAGE = (Seat(0, 0.45),)
LEFT = (Seat(-0.5, 0.5, 0.28),)
RIGHT = (Seat(0.5, 0.7, 0.28),)
BACK_LEFT = (Seat(-0.35, 0.6),)
BACK_RIGHT = (Seat(0.4, 0.35),)
WIDE = (Seat(-0.9, 0.6), Seat(0.9, 0.6))
WIDE_DRY = (Seat(-0.8, 0.15), Seat(0.8, 0.15))


@dataclass(frozen=True)
class Voice:
    """A voice plays one take for each of its seats, and the takes differ a little, for width."""

    tone: Callable[[float, float, int], Samples]  # From the pitch, the seconds and the take.
    level_db: float  # Of its loudest tenth of a second, against the lead's.
    seats: tuple[Seat, ...]
    release: float  # How long it sounds on after a note's end.
    early: float = 0  # A slow attack starts this much before the beat, so as not to drag.
