"""What a song is made of: sections, each a run of chords and the parts played over them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Protocol

from harmony import Chord, progression
from notation import ACCENTS, STEPS, melody_notes, pattern_hits
from synth import frames, from_db
from voice import Voice

Beat = Mapping[Voice, str]
"""A pattern for each drum."""


@dataclass(frozen=True)
class Note:
    voice: Voice
    step: int
    steps: int
    key: int | None  # A MIDI number; a drum has none.
    gain: float


class Part(Protocol):
    def notes(self, chords: list[Chord]) -> Iterator[Note]:
        """What to play, given the chord at every step."""


def _lilt(step: int) -> float:
    """Lean on the beat, so that a run of equal notes does not sound typed."""
    return (1.0, 0.74, 0.87, 0.74)[step % 4]


@dataclass(frozen=True)
class Tune:
    voice: Voice
    melody: str
    db: float = 0
    octave: int = 0

    def notes(self, chords: list[Chord]) -> Iterator[Note]:
        for step, steps, keys in melody_notes(self.melody, len(chords) // STEPS):
            gain = from_db(self.db) * (_lilt(step) if steps < 3 else 1)
            for key in keys:
                yield Note(self.voice, step, steps, key + 12 * self.octave, gain)


@dataclass(frozen=True)
class Pad:
    """Holds each chord."""

    voice: Voice
    db: float = 0
    octave: int = 0

    def notes(self, chords: list[Chord]) -> Iterator[Note]:
        for (_, chord), run in groupby(range(len(chords)), lambda i: (i // STEPS, chords[i])):
            steps = list(run)
            for key in chord.voicing:
                key += 12 * self.octave
                yield Note(self.voice, steps[0], len(steps), key, from_db(self.db))


@dataclass(frozen=True)
class Comp:
    """Strikes the whole chord, in a rhythm written as a drum's is."""

    voice: Voice
    pattern: str
    db: float = 0

    def notes(self, chords: list[Chord]) -> Iterator[Note]:
        for step, steps, symbol in pattern_hits(self.pattern, len(chords) // STEPS):
            for key in chords[step].voicing:
                yield Note(self.voice, step, steps, key, from_db(self.db) * ACCENTS[symbol])


@dataclass(frozen=True)
class Arpeggio:
    voice: Voice
    pattern: str
    db: float = 0
    octave: int = 0

    def notes(self, chords: list[Chord]) -> Iterator[Note]:
        for step, steps, symbol in pattern_hits(self.pattern, len(chords) // STEPS):
            voicing = chords[step].voicing
            octave, degree = divmod(int(symbol), len(voicing))
            key = voicing[degree] + 12 * (octave + self.octave)
            yield Note(self.voice, step, steps, key, from_db(self.db) * _lilt(step))


@dataclass(frozen=True)
class Bass:
    voice: Voice
    pattern: str
    db: float = 0
    octave: int = 0

    def notes(self, chords: list[Chord]) -> Iterator[Note]:
        for step, steps, symbol in pattern_hits(self.pattern, len(chords) // STEPS):
            chord = chords[step]
            key = {
                "R": chord.bass,
                "3": chord.above_bass(3),
                "5": chord.above_bass(7),
                "O": chord.bass + 12,
                ">": chords[min(step + steps, len(chords) - 1)].bass,
            }[symbol]
            gain = from_db(self.db) * _lilt(step)
            yield Note(self.voice, step, steps, key + 12 * self.octave, gain)


@dataclass(frozen=True)
class Drums:
    beat: Beat
    fill: Beat = field(default_factory=dict)  # Replaces these drums' patterns in the last bar.
    db: float = 0

    def notes(self, chords: list[Chord]) -> Iterator[Note]:
        last_bar = len(chords) - STEPS
        for drum, pattern in self.beat.items():
            for step, _, symbol in pattern_hits(pattern, len(chords) // STEPS):
                if step < last_bar or drum not in self.fill:
                    yield Note(drum, step, 1, None, from_db(self.db) * ACCENTS[symbol])
        for drum, pattern in self.fill.items():
            for step, _, symbol in pattern_hits(pattern, 1):
                yield Note(drum, last_bar + step, 1, None, from_db(self.db) * ACCENTS[symbol])


@dataclass(frozen=True)
class Hit:
    """One stroke, after so many bars."""

    drum: Voice
    bars: int = 0
    db: float = 0

    def notes(self, chords: list[Chord]) -> Iterator[Note]:
        yield Note(self.drum, self.bars * STEPS, 1, None, from_db(self.db))


class Section:
    def __init__(self, chords: str, *parts: Part, db: float = 0) -> None:
        self.chords = progression(chords)
        played = (note for part in parts for note in part.notes(self.chords))
        self.notes = [replace(note, gain=note.gain * from_db(db)) for note in played]


class Passage:
    """Sections end to end: all that one file holds."""

    def __init__(self, *sections: Section) -> None:
        self.chords: list[Chord] = []
        self.notes: list[Note] = []
        for section in sections:
            self.notes += (replace(note, step=self.steps + note.step) for note in section.notes)
            self.chords += section.chords

    @property
    def steps(self) -> int:
        return len(self.chords)


def layer(*parts: Part) -> Passage:
    """Eight bars to repeat under a whole piece. They have no chords to follow, only Tunes."""
    return Passage(Section("Am " * 8, *parts))


@dataclass(frozen=True)
class Song:
    bpm: int
    piece: Passage
    layers: Mapping[str, Passage] = field(default_factory=dict)

    @property
    def step_frames(self) -> int:
        """A whole number of samples, so that a layer's length divides the piece's exactly."""
        return frames(60 / self.bpm / 4)
