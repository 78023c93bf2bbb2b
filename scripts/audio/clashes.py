"""Check that a song's layers fit everything they repeat under."""

from collections import defaultdict
from collections.abc import Iterator

from notation import STEPS
from score import Passage, Song

PASSING_STEPS = 2  # A note no longer than this is gone before the ear holds it against another.


def faults(song: Song) -> Iterator[str]:
    held: dict[int, set[int]] = defaultdict(set)
    for note in song.piece.notes:
        if note.key is not None and note.steps > PASSING_STEPS:
            for step in range(note.step, note.step + note.steps):
                held[step].add(note.key)
    for name, layer in song.layers.items():
        if song.piece.steps % layer.steps:
            yield f"{name}: its length does not divide the piece's"
        for step, key in _repeated(layer, song.piece.steps):
            where = f"{name}: key {key} in bar {step // STEPS + 1}"
            chord = song.piece.chords[step]
            if key % 12 not in chord.fitting:
                yield f"{where} does not fit {chord.name}"
            for other in sorted(held[step]):
                if abs(key - other) in (1, 13):
                    yield f"{where} is a minor second or ninth from key {other}"


def _repeated(layer: Passage, steps: int) -> Iterator[tuple[int, int]]:
    """Every step at which the layer sounds a key, over a piece this long."""
    for start in range(0, steps, layer.steps):
        for note in layer.notes:
            if note.key is not None:
                for step in range(note.step, note.step + note.steps):
                    yield (start + step) % steps, note.key
