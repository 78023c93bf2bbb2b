"""Turn notes into a track for each seat of the band."""

import math
from collections import defaultdict
from collections.abc import Iterable
from operator import mul

from loop import Loop
from score import Note
from synth import RATE, frames, from_db
from voice import Samples, Seat, Voice
from wavetable import released

LEAD_DB = -30.0  # Low, because sox clips whatever passes full scale on its way through the mix.
LEVEL_WINDOW = frames(0.1)
SHORTEST_TONE = 0.5  # Long enough for the slowest attack to reach the level that is measured.


def arrange(notes: Iterable[Note], step_frames: int, length: int) -> dict[Seat, Loop]:
    """Each key of each voice is synthesised once, and all its notes are cut from that."""
    alike: dict[tuple[Voice, int | None], list[Note]] = defaultdict(list)
    for note in notes:
        alike[note.voice, note.key].append(note)

    tracks: dict[Seat, Loop] = defaultdict(lambda: Loop(length))
    for (voice, key), played in alike.items():
        pitch = 0 if key is None else 440 * math.pow(2, (key - 69) / 12)
        longest = max(note.steps for note in played) * step_frames / RATE
        for take, seat in enumerate(voice.seats):
            tone = voice.tone(pitch, max(longest + voice.release, SHORTEST_TONE), take)
            gain = from_db(LEAD_DB + voice.level_db) / _level(tone)
            lengths = {note.steps for note in played}
            cuts = {steps: released(tone, steps * step_frames, voice.release) for steps in lengths}
            for note in played:
                start = note.step * step_frames - frames(voice.early)
                tracks[seat].play(cuts[note.steps], start, gain * note.gain)
    return tracks


def _level(tone: Samples) -> float:
    windows = (tone[start : start + LEVEL_WINDOW] for start in range(0, len(tone), LEVEL_WINDOW))
    return math.sqrt(max(sum(map(mul, window, window)) for window in windows) / LEVEL_WINDOW)
