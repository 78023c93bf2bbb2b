"""Mix an arrangement down to stereo, at a level that sits under the sound effects."""

import math
from operator import mul

from arranger import Arrangement
from loop import Loop
from synth import from_db

RMS_DB = -22.0
CEILING_DB = -7.8  # Leaves room for the encoder's overshoot.
REVERB_TAIL = 2.0
REVERB_DELAYS = (1693, 2083, 2477, 2903)  # In samples.


def rms(*tracks: Loop) -> float:
    energy = math.fsum(sum(map(mul, track.samples, track.samples)) for track in tracks)
    return math.sqrt(energy / sum(len(track.samples) for track in tracks))


def mix_down(parts: Arrangement) -> tuple[Loop, Loop]:
    """The left and right channels."""
    tune = Loop(0.33 * x for x in parts.lead.samples).plus(parts.arpeggio, 0.4)
    send = tune.plus(parts.wet_drums, 0.75)
    centre = tune.plus(parts.bass, 0.28).plus(parts.dry_drums, 0.62).plus(parts.wet_drums, 0.75)

    # The tune echoes on the left after a dotted eighth, then on the right.
    left = centre.plus(parts.pad_left, 0.08).plus(tune, 0.25, 3 * parts.step)
    right = centre.plus(parts.pad_right, 0.08).plus(tune, 0.2, 6 * parts.step)

    # One room, diffused differently on each side for width.
    room = send.ringing(REVERB_TAIL, REVERB_DELAYS).diffused(211)
    left = left.plus(room.diffused(557), 0.09)
    right = right.plus(room.diffused(743), 0.09)

    gain = from_db(RMS_DB) / rms(left, right)
    return _limited(left, gain), _limited(right, gain)


def _limited(track: Loop, gain: float) -> Loop:
    """Apply a gain, and round off the few peaks that pass the knee."""
    ceiling = from_db(CEILING_DB)
    knee = 0.7 * ceiling

    def rounded(x: float) -> float:
        excess = (abs(x) - knee) / (ceiling - knee)
        return math.copysign(knee + (ceiling - knee) * math.tanh(excess), x)

    scaled = (gain * x for x in track.samples)
    return Loop(x if -knee < x < knee else rounded(x) for x in scaled)
