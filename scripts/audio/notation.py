"""How music is written down. Every bar has sixteen steps.

A melody gives each note's name and steps, with "-" for a rest and "|" between bars:

    "A4:6 E5:2 E5:8 | D5:12 -:4"

A pattern gives one bar, a character a step. "." is silence and "-" holds the note before.

    bass      "R-.RO-5-R-.RO-5-"   the chord's Root, its fifth and its Octave
    arpeggio  "0123012301230123"   the chord's notes, counted upwards from the lowest
    drums     "X..x..o.X..x..o."   loud, medium and soft hits
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from synth import note

STEPS = 16

# Each chord's bass note, then its voicing. Voicings lie close, so the pad moves little.
CHORDS = {
    "Am": "A1 A3 C4 E4",
    "Bb": "A#1 A#3 D4 F4",
    "C": "C2 G3 C4 E4",
    "Dm": "D2 A3 D4 F4",
    "Em": "E2 G3 B3 E4",
    "E": "E2 G#3 B3 E4",
    "Esus": "E2 A3 B3 E4",
    "F": "F2 A3 C4 F4",
    "Fmaj7": "F2 A3 C4 E4",
    "G": "G2 G3 B3 D4",
}
BASS_RATIOS = {"R": 1.0, "5": 2 ** (7 / 12), "O": 2.0}
ACCENTS = {"X": 1.0, "x": 0.65, "o": 0.35}

Beat = Mapping[str, str]
"""A pattern for each drum."""


@dataclass(frozen=True)
class Note:
    step: int
    steps: int
    pitch: float


@dataclass(frozen=True)
class Section:
    chords: str  # One a bar.
    melody: str
    bass: str
    arpeggio: str
    beat: Beat
    fill: Beat  # Replaces these drums' patterns in the last bar.
    doubled: bool = False  # Whether bells play the melody too, an octave higher.


@dataclass(frozen=True)
class Song:
    bpm: int
    brightness: float  # Scales every filter; 1 is neutral.
    pump: float  # How far the pad and bass duck under each kick, from 0 to 1.
    sections: tuple[Section, ...]


def chord_pitches(name: str) -> tuple[float, list[float]]:
    """A chord's bass note and its voicing."""
    root, *voicing = map(note, CHORDS[name].split())
    return root, voicing


def melody_notes(melody: str, bars: int) -> Iterator[Note]:
    written = melody.split("|")
    if len(written) != bars:
        raise ValueError(f"{len(written)} bars of melody over {bars} chords: {melody}")
    step = 0
    for number, bar in enumerate(written, 1):
        for word in bar.split():
            name, steps = word.split(":")
            if name != "-":
                yield Note(step, int(steps), note(name))
            step += int(steps)
        if step != number * STEPS:
            raise ValueError(f"this bar is not {STEPS} steps long: {bar.strip()}")


def pattern_hits(pattern: str) -> Iterator[tuple[int, int, str]]:
    """Each hit's step, its length in steps and its symbol."""
    if len(pattern) != STEPS:
        raise ValueError(f"this pattern is not {STEPS} steps long: {pattern}")
    for hit in re.finditer(r"[^.-]-*", pattern):
        yield hit.start(), len(hit[0]), hit[0][0]
