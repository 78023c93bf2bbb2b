"""Chords, written a bar a word: "Am G/B Fmaj7 Esus,E". A comma splits a bar in half."""

import re
from dataclasses import dataclass
from itertools import permutations

from notation import STEPS, key_of, pitch_class

# In semitones above the root: the three upper voices, then the other notes that sit well on top.
QUALITIES = {
    "": ((0, 4, 7), (2, 9, 10, 11)),
    "m": ((0, 3, 7), (2, 5, 10)),
    "sus": ((0, 5, 7), (2, 9, 10)),
    "7": ((4, 7, 10), (2, 9)),
    "m7": ((3, 7, 10), (2, 5)),
    "maj7": ((4, 7, 11), (2, 9)),
}
LOWEST_BASS = key_of("F1")
HOME_VOICING = (key_of("A3"), key_of("C4"), key_of("E4"))
LOWEST_VOICE = key_of("F3")


@dataclass(frozen=True)
class Chord:
    name: str
    root: int  # As a key in the bass's octave, like bass.
    bass: int
    voicing: tuple[int, ...]
    fitting: frozenset[int]  # The pitch classes that may sound over it.

    def above_bass(self, semitones: int) -> int:
        """The chord's note nearest to this far above the bass, which suits inversions too."""
        classes = {key % 12 for key in (self.root, *self.voicing)}
        keys = (key for key in range(self.bass + 1, self.bass + 13) if key % 12 in classes)
        return min(keys, key=lambda key: abs(key - self.bass - semitones))


def progression(chords: str) -> list[Chord]:
    """The chord at every step, each voiced to move as little as it can from the one before."""
    steps: list[Chord] = []
    for bar in chords.split():
        names = bar.split(",")
        for name in names:
            chord = _chord(name, steps[-1].voicing if steps else HOME_VOICING)
            steps += [chord] * (STEPS // len(names))
    return steps


def _chord(name: str, before: tuple[int, ...]) -> Chord:
    parsed = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
    if not parsed or parsed[2] not in QUALITIES:
        raise ValueError(f"unknown chord: {name}")
    root, bass = pitch_class(parsed[1]), pitch_class(parsed[3] or parsed[1])
    voices, colours = QUALITIES[parsed[2]]

    def movement(voicing: tuple[int, ...]) -> int:
        # The pull towards home keeps a long progression from drifting out of register.
        return sum(2 * abs(a - b) + abs(a - c) for a, b, c in zip(voicing, before, HOME_VOICING))

    voicings = (_stacked([root + voice for voice in order]) for order in permutations(voices))
    return Chord(
        name,
        _at_or_above(LOWEST_BASS, root),
        _at_or_above(LOWEST_BASS, bass),
        min(voicings, key=movement),
        frozenset((root + interval) % 12 for interval in (0, *voices, *colours)),
    )


def _stacked(classes: list[int]) -> tuple[int, ...]:
    keys: list[int] = []
    for each in classes:
        keys.append(_at_or_above(keys[-1] if keys else LOWEST_VOICE, each))
    return tuple(keys)


def _at_or_above(floor: int, key: int) -> int:
    return floor + (key - floor) % 12
