"""The ends of a game, played by the music's band. Each opens with the title's call."""

import drums as d
import voices as v
from arranger import arrange
from registry import effect
from score import Drums, Hit, Pad, Section, Tune
from synth import Signal, frames, glide, mix, noise, sequence, sine

SPARE = 1.0  # What starts ahead of the first beat wraps round into this, and is cut off with it.


def performed(section: Section, bpm: int, seconds: float) -> Signal:
    """Once through, in mono."""
    tracks = arrange(section.notes, frames(60 / bpm / 4), frames(seconds + SPARE))
    return mix(Signal(track.samples) for track in tracks.values()).lasting(seconds)


@effect(seconds=6.0, loudness_db=-15)
def victory() -> Signal:
    """The call rises through F and G, and lands on a long A major."""
    call = "A4:3 E5:1 E5:4 F5:2 E5:1 F5:1 A5:4 | G5:3 D5:1 G5:2 A5:2 B5:2 B5:1 B5:1 D6:2 B5:2 |"
    fanfare = Section(
        "Am,F G A",
        Tune(v.trumpet, call + "A5+C#6:16", 1),
        Tune(v.trumpet, """E4:3 C5:1 C5:4 C5:2 C5:1 C5:1 F5:4 |
                           D5:3 B4:1 D5:2 D5:2 G5:2 G5:1 G5:1 G5:2 G5:2 | E5:16""", -4),
        Tune(v.horn, "A3:8 A3+F4:8 | B3+G4:8 D4+B4:8 | A3+E4+C#5:16", -1),
        Tune(v.chime, "-:16 | -:16 | A5:1 C#6:1 E6:1 A6:2 E6:1 A6:1 C#7:9", 1),
        Tune(v.timpani, "A2:3 E2:1 A2:4 F2:8 | G2:8 G2:2 G2:2 G2:2 G2:2 | A2:16", -2),
        Tune(v.bass, "A1:8 F1:8 | G1:16 | A1:16", -3),
        Pad(v.strings),
        Drums({d.snare: "x..ox...x.oox... | x..ox.o.ooooxxxx | X..............."}, db=-6),
        Hit(d.crash),
        Hit(d.swell, 2),
        Hit(d.crash, 2, 3),
    )
    return performed(fanfare, 132, 6).saturate(1.3).reverb(1.6, 0.35)


@effect(seconds=1.8, loudness_db=-20)
def mission_won() -> Signal:
    """The call alone, on one trumpet and a chime."""
    call = "A4:3 E5:1 E5:2 A5:10"
    flourish = Section("A", Tune(v.trumpet, call, -2), Tune(v.chime, call, 1))
    return performed(flourish, 150, 1.8).reverb(1.0, 0.3)


@effect(seconds=1.3, loudness_db=-17)
def salute() -> Signal:
    """Six guns, one after another."""
    guns = (noise(0.7, seed).lowpass(glide(2600, 180, 0.09)).decay(drop_db=46)
            + sine(glide(130, 48, 0.05), 0.5).decay() * 0.7 for seed in range(6))
    return sequence(guns, 0.06).saturate(1.6).reverb(1.0, 0.3)


@effect(seconds=5.0, loudness_db=-16)
def game_over() -> Signal:
    """The call tries a second time, falls short of its fifth, and sinks to a tolling A minor."""
    call = "A4:3 E5:1 E5:4 F5:2 E5:1 C5:1 A4:4 | Bb4:3 D5:1 D5:2 Bb4:2 A4:8"
    dirge = Section(
        "Am,F Bb,Am",
        Tune(v.trumpet, call, -2),
        Tune(v.horn, call, 1, octave=-1),
        Tune(v.horn, "C4:8 C4:8 | F3:8 E3+C4:8", -2),
        Tune(v.timpani, "A2:8 F2:8 | Bb2:6 Bb2:2 A2:8", -2),
        Tune(v.soft_bass, "A1:8 F1:8 | Bb1:8 A1:8"),
        Tune(v.chime, "-:16 | -:8 A3+A4:8", 3),
        Pad(v.choir, 1),
        Drums({d.taiko: "x............... | ........X......."}, db=-2),
    )
    return performed(dirge, 104, 5).saturate(1.3).lowpass(4000).reverb(1.6, 0.4)
