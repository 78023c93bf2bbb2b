"""A boss: a machine's riff, built on the B flat that its war horn leans on as it arrives."""

import drums as d
import voices as v
from score import Arpeggio, Bass, Comp, Drums, Hit, Pad, Passage, Section, Song, Tune, layer
from songs.fills import BRUSH_ROLL, SNARE_RUN, SOFT_TOMS, TOM_RUN

PISTONS = {
    d.soft_kick: "X..x..x.X..x..x.",
    d.anvil:     "....x.......X... | ....x.......X.x.",
    d.shaker:    "xoxoxoxoxoxoxoxo",
}
MARCHING = {**PISTONS, d.brush: "....X.......X..o"}

CHORDS = "Am Am Bb Am Am Am Bb E"
RIFF = """A1:2 A1:1 A2:2 A1:1 Bb1:2 A1:2 A1:1 G2:2 A1:1 E2:2 |
          A1:2 A1:1 A2:2 A1:1 Bb1:2 A1:2 C2:2 Bb1:2 G1:2 |
          Bb1:2 Bb1:1 Bb2:2 Bb1:1 C2:2 Bb1:2 Bb1:1 F2:2 Bb1:1 D2:2 |
          A1:2 A1:1 A2:2 A1:1 Bb1:2 A1:2 E2:2 Eb2:2 C2:2 |
          A1:2 A1:1 A2:2 A1:1 Bb1:2 A1:2 A1:1 G2:2 A1:1 E2:2 |
          A1:2 A1:1 A2:2 A1:1 Bb1:2 A1:2 C2:2 Bb1:2 G1:2 |
          Bb1:2 Bb1:1 Bb2:2 Bb1:1 C2:2 Bb1:2 D2:2 F2:2 D2:2 |
          E2:2 E2:1 E2:2 E2:1 F2:2 E2:2 D2:2 B1:2 G#1:2"""
THEME = """A4:3 Bb4:1 A4:2 E5:10 | F5:2 E5:2 C5:2 E5:6 C5:2 A4:2 | Bb4:3 C5:1 Bb4:2 F5:10 |
           E5:3 C5:3 A4:6 -:4 | A4:3 Bb4:1 A4:2 E5:6 A5:4 | C6:3 A5:3 E5:6 G5:2 A5:2 |
           Bb5:6 F5:6 D5:4 | E5:3 F5:1 E5:2 G#5:8 -:2"""

INTRO = Section(
    CHORDS,
    Tune(v.growl, RIFF),
    Tune(v.horn, """A3+E4:12 -:4 | -:16 | Bb3+F4:16 | A3+E4:12 -:4 |
                    A3+E4+A4:12 -:4 | -:16 | Bb3+F4+Bb4:16 | B3+E4+G#4:12 -:4""", -1),
    Pad(v.haze, -1),
    Arpeggio(v.pluck, "3..3..3.3..3..4."),
    Bass(v.timpani, "O-----........O- | ................", -2),
    Drums(PISTONS, BRUSH_ROLL),
    Hit(d.crash),
    Hit(d.swell, 8),
)
STATEMENT = Section(
    CHORDS,
    Tune(v.trumpet, THEME, 1),
    Tune(v.growl, RIFF),
    Tune(v.guitar, RIFF, -1, octave=1),
    Pad(v.strings, -1),
    Drums(MARCHING, SOFT_TOMS),
    Hit(d.crash),
)
PURSUIT = Section(
    "Dm Dm/F Gm Dm F C/E Gm E",
    Tune(v.blade, """D5:2 F5:2 A5:2 D6:6 C6:2 A5:2 | Bb5:2 A5:2 F5:2 A5:10 |
                     G5:2 A5:2 Bb5:2 D6:6 Bb5:2 G5:2 | A5:3 F5:3 D5:8 -:2 |
                     C5:2 F5:2 A5:2 C6:6 A5:2 F5:2 | G5:3 E5:3 C6:10 |
                     Bb5:3 G5:3 D5:2 Bb5:3 G5:3 Bb5:2 | B5:8 G#5:4 E5:4""", -0.5),
    Tune(v.horn, """F4:8 A4:8 | D4:8 F4:8 | G4:8 Bb4:8 | A4:8 F4:8 |
                    A4:16 | G4:16 | Bb4:16 | G#4:16"""),
    Pad(v.strings),
    Arpeggio(v.pluck, "0340340340340343"),
    Bass(v.growl, "R-RRO-RRR-RRO-5-"),
    Drums(MARCHING, SOFT_TOMS),
    Hit(d.crash),
)
# The machine stops to take aim, and its theme ticks in the bells.
BREAKDOWN = Section(
    "Am Am Bb/A Am F F Bb Esus,E",
    Tune(v.chime, """A5:3 Bb5:1 A5:2 E6:10 | -:16 | Bb5:3 C6:1 Bb5:2 F6:10 | E6:3 C6:3 A5:10 |
                     -:16 | C6:3 D6:1 C6:2 F6:10 | -:16 | E6:3 F6:1 E6:2 B5:10""", 4),
    Tune(v.horn, """-:16 | A3:3 Bb3:1 A3:2 E4:10 | F4:16 | E4:12 -:4 |
                    F3:3 G3:1 F3:2 C4:10 | A4:16 | Bb3:3 C4:1 Bb3:2 F4:10 | E4:16""", 2),
    Pad(v.choir, 2),
    Bass(v.growl, "R-.R-........... |" * 4 + "R-.R-.R-........ |" * 2
         + "R-.R-.R-R-.R-.R- | R-R-R-R-RRRRRRRR", -1),
    Bass(v.timpani, "O-----..........", -3),
    Drums({d.rim: "x.o.x.o.x.o.x.o."}, BRUSH_ROLL),
    Hit(d.riser, 8),
)
# The defenders answer with the game's call.
DEFIANCE = Section(
    "Am F C/G Am Dm F Bb E",
    Tune(v.lead, """A4:6 E5:2 E5:8 | F5:4 E5:2 C5:2 A4:8 | C5:6 G5:2 G5:8 | A5:4 G5:2 E5:2 C5:8 |
                    D5:6 A5:2 A5:8 | C6:4 A5:2 G5:2 F5:4 A5:4 | Bb5:6 C6:2 D6:8 | B5:12 -:4""", 1),
    Tune(v.horn, """C4:8 A3:3 E4:1 E4:4 | F4:8 C4:8 | E4:8 C4:3 G4:1 G4:4 | A4:8 E4:8 |
                    F4:8 D4:3 A4:1 A4:4 | A4:8 C5:8 | D5:8 Bb4:8 | G#4:12 -:4"""),
    Pad(v.strings),
    Arpeggio(v.pluck, "0123012301234321"),
    Bass(v.growl, "R-O-R-O-R-O-R-OO"),
    Drums({**MARCHING, d.soft_kick: "X...x...X...x..."}, SOFT_TOMS),
    Hit(d.crash),
    Hit(d.swell, 8),
)
RETURN = Section(
    CHORDS,
    Tune(v.blade, THEME),
    Tune(v.trumpet, THEME, -4, octave=-1),
    Tune(v.growl, RIFF),
    Tune(v.guitar, RIFF, octave=1),
    Pad(v.choir, octave=1),
    Comp(v.organ, "x-.x-.x-........ | ........x-.x-.x-", 1),
    Bass(v.timpani, "O-----..........", -3),
    Drums(MARCHING, SOFT_TOMS),
    Hit(d.crash),
    Hit(d.crash, 4, -2),
)


def _hammering(name: str) -> str:
    return f"{name}:1 " * 16


def _whirling(top: str, middle: str, low: str) -> str:
    return f"{top}:1 {low}:1 {middle}:1 {low}:1 " * 4


TENSION = layer(
    Drums({
        d.kick:     "X..x..x.X..x..x. | X..x..x.X.xx..x.",
        d.snare:    "....X.......X... | ....X.......X..x",
        d.hat:      "Xo.oXoxoXo.oXoxo",
        d.open_hat: "..x.......x.....",
    }, SNARE_RUN),
    Tune(v.pulse, "|".join(map(_hammering, "A3 A3 D3 A3 A3 A3 D3 E3".split())), 1),
)
DANGER = layer(
    Tune(v.spiccato, "|".join((
        _whirling("D5", "C5", "A4"), _whirling("D5", "C5", "A4"),
        _whirling("D5", "C5", "G4"), _whirling("D5", "C5", "A4"),
        _whirling("G5", "D5", "A4"), _whirling("G5", "D5", "A4"),
        _whirling("G5", "D5", "C5"), _whirling("E5", "D5", "B4"),
    ))),
    Tune(v.stab, "-:16 | -:8 D4+G4:2 -:1 D4+G4:2 -:1 D4+G4:2 |" * 3
         + "D4+G4:2 -:1 D4+G4:2 -:1 D4+G4:2 -:8 | E4+B4:2 -:1 E4+B4:2 -:1 E4+B4:2 -:8", 1),
    Tune(v.alarm, "D6:3 G5:3 D6:3 G5:3 -:4 | -:16 |" * 3 + "-:16 | " + "B5:1 D6:1 " * 6 + "-:4", 1),
    Drums({d.low_tom: ".xx..x.x.xx..x..", d.high_tom: "..........x..x.x",
           d.taiko: "..X.......X....."}, TOM_RUN),
    Hit(d.crash),
    Hit(d.crash, 4, -2),
)

SONG = Song(
    144,
    Passage(INTRO, STATEMENT, PURSUIT, BREAKDOWN, DEFIANCE, RETURN),
    {"tension": TENSION, "danger": DANGER},
)
