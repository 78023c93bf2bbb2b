"""How music is written down. Every bar has sixteen steps, and "|" stands between bars.

A melody gives each note's name and steps. "-" is a rest, "~" holds the note before, and "+" joins
notes that sound together:

    "A4:6 E5:2 E5:8 | ~:4 Bb4+D5:8 -:4"

A pattern gives a character a step, and repeats. "." is silence and "-" holds the note before.

    bass      "R-.RO-5-R-.RO-5>"   the Root, its 3rd, 5th and Octave; ">" is the next chord's root
    arpeggio  "0123012301230123"   the chord's notes, counted upwards from the lowest
    drums     "X..x..o.X..x..o."   loud, medium and soft hits
"""

import re
from collections.abc import Iterator

STEPS = 16
ACCENTS = {"X": 1.0, "x": 0.65, "o": 0.35}


def pitch_class(name: str) -> int:
    """Semitones above C of a name such as "G#" or "Bb"."""
    return ("C D EF G A B".index(name[0]) + name.count("#") - name.count("b")) % 12


def key_of(name: str) -> int:
    """The MIDI number of a note such as "A4"."""
    return 12 * (int(name[-1]) + 1) + pitch_class(name[:-1])


def melody_notes(melody: str, bars: int) -> list[tuple[int, int, list[int]]]:
    """Each note's step, its length in steps and its keys, of which a rest has none."""
    written = melody.split("|")
    if len(written) != bars:
        raise ValueError(f"{len(written)} bars of melody over {bars} of chords: {melody}")
    notes: list[tuple[int, int, list[int]]] = []
    step = 0
    for number, bar in enumerate(written, 1):
        for word in bar.split():
            names, steps = word.split(":")
            if names == "~":
                start, held, keys = notes.pop()
                notes.append((start, held + int(steps), keys))
            else:
                keys = [key_of(name) for name in names.split("+") if name != "-"]
                notes.append((step, int(steps), keys))
            step += int(steps)
        if step != number * STEPS:
            raise ValueError(f"this bar is not {STEPS} steps long: {bar.strip()}")
    return notes


def pattern_hits(pattern: str, bars: int) -> Iterator[tuple[int, int, str]]:
    """Each hit's step, its length in steps and its symbol, with the pattern repeated over bars."""
    written = [bar.strip() for bar in pattern.split("|")]
    if any(len(bar) != STEPS for bar in written):
        raise ValueError(f"a bar of this pattern is not {STEPS} steps long: {pattern}")
    repeated = "".join(written[bar % len(written)] for bar in range(bars))
    for hit in re.finditer(r"[^.-]-*", repeated):
        yield hit.start(), len(hit[0]), hit[0][0]
