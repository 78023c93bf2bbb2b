"""Dawn: the tune keeps climbing, and the chorus turns the game's call to the major."""

import drums as d
import voices as v
from score import Arpeggio, Bass, Comp, Drums, Hit, Pad, Passage, Section, Song, Tune, layer
from songs.fills import BRUSH_PICKUP, BRUSH_ROLL, SNARE_RUN, SOFT_TOMS, TOM_RUN

RUNNING = {
    d.soft_kick: "X.....x.X.......",
    d.rim:       "....X.......X..o",
    d.shaker:    "xoxoXoxoxoxoXoxo",
}
FLYING = {
    d.soft_kick:  "X...x...X...x...",
    d.brush:      "....x.......x...",
    d.tambourine: "o.X.o.X.o.X.o.Xo",
}

THEME_CHORDS = "Am F C G Am F Dm G"
THEME = """A4:2 B4:2 C5:2 E5:4 C5:2 E5:4 | F5:6 E5:2 C5:6 -:2 |
           C5:2 D5:2 E5:2 G5:4 E5:2 G5:4 | G5:6 E5:2 D5:6 -:2 |
           A4:2 B4:2 C5:2 E5:4 C5:2 E5:4 | F5:6 G5:2 A5:6 -:2 |
           A5:4 F5:2 D5:4 E5:2 F5:4      | G5:12 -:4"""
CHORUS_CHORDS = "C G Am F C G F G"
CHORUS = """C5:6 G5:2 G5:8 | B5:4 A5:2 G5:2 D5:8 | E5:6 A5:2 A5:6 B5:2 | C6:6 A5:6 F5:4 |
            C5:6 G5:2 G5:8 | B5:4 C6:2 D6:6 B5:4 | C6:6 A5:6 C6:4      | D6:6 B5:8 -:2"""
# The horn answers the call half a bar behind.
CHORUS_HORN = """E4:8 C4:3 G4:1 G4:4 | G4:8 G3:3 D4:1 D4:4 | C4:8 A3:3 E4:1 E4:4 | F4:6 C4:6 A3:4 |
                 E4:8 C4:3 G4:1 G4:4 | G4:8 B4:4 G4:4 | A4:6 F4:6 A4:4 | B4:6 G4:8 -:2"""

INTRO = Section(
    "Am7 Fmaj7 C Gsus Am7 Fmaj7 Dm7 Gsus,G",
    Tune(v.flute, """-:16 | -:4 A4:2 B4:2 C5:2 E5:6 | G5:16 | -:16 |
                     -:16 | -:4 C5:2 D5:2 E5:2 A5:6 | ~:8 F5:8 | G5:12 -:4"""),
    Tune(v.chime, """E6:6 A5:10 | -:16 | -:16 | C6:3 G6:1 G6:4 D6:8 |
                     E6:6 C6:10 | -:16 | -:16 | -:8 G5:2 B5:2 D6:4""", 1),
    Pad(v.haze, 1),
    Arpeggio(v.harp, "0123450123454321", -1),
    Bass(v.soft_bass, "R-----------R-O-"),
    Drums({d.shaker: "..o...x...o...x."}, BRUSH_PICKUP),
    Hit(d.swell, 8),
)
STATEMENT = Section(
    THEME_CHORDS,
    Tune(v.lead, THEME),
    Pad(v.strings, -2),
    Arpeggio(v.pluck, "0232023202320243"),
    Bass(v.bass, "R-O-R-O-R-O-R-OO", -1),
    Drums(RUNNING, SOFT_TOMS),
    Hit(d.crash, 0, -3),
)
VARIATION = Section(
    "Am Fmaj7 C/E G Am Fmaj7 Dm7 Gsus,G",
    Tune(v.flute, """A5:2 G5:2 E5:2 C5:4 E5:2 A5:4 | A5:6 G5:2 E5:4 C5:1 D5:1 E5:1 F5:1 |
                     G5:2 E5:2 G5:2 C6:4 G5:2 C6:4 | B5:6 A5:2 G5:4 D5:1 E5:1 G5:1 B5:1 |
                     C6:2 B5:2 A5:2 E5:4 A5:2 C6:4 | C6:6 A5:2 E5:6 -:2 |
                     F5:2 G5:2 A5:2 C6:4 A5:2 F5:4 | G5:6 A5:2 B5:6 -:2"""),
    Tune(v.horn, """A3:6 B3:2 C4:8 | E4:8 C4:8 | C4:6 D4:2 E4:8 | G4:8 D4:8 |
                    E4:6 D4:2 C4:8 | A3:8 C4:8 | D4:6 E4:2 F4:8 | D4:16"""),
    Pad(v.haze),
    Comp(v.keys, "x-.x-.x-..x-.x-.", -4),
    Bass(v.bass, "R-.R-.O-R-.R5-O- | R-.R-.O-R-5-O->-", -1),
    Drums(RUNNING, BRUSH_ROLL),
    Hit(d.swell, 8),
)
LIFT = Section(
    CHORUS_CHORDS,
    Tune(v.lead, CHORUS),
    Tune(v.chime, CHORUS, -3, octave=1),
    Pad(v.strings),
    Arpeggio(v.pluck, "0123450123454321"),
    Bass(v.bass, "R-RRO-RRR-RRO-RR"),
    Drums(FLYING, SOFT_TOMS),
    Hit(d.crash),
)
# The last act looks back: the violin remembers dusk's tune, and the horn night's.
BRIDGE = Section(
    "Fmaj7 G Em7 Am7 Dm7 Em7 Fmaj7 Gsus,G",
    Tune(v.violin, """A5:3 E5:3 C5:4 -:2 E5:2 A5:2 | G5:3 D5:3 B4:10 | -:16 | -:16 |
                      A5:3 F5:3 D5:4 -:2 F5:2 A5:2 | B5:3 G5:3 E5:10 | A5:8 C6:8 | D6:14 -:2""", 6),
    Tune(v.horn, """-:16 | -:16 | B4:6 C5:2 B4:6 -:2 | -:2 A4:2 B4:2 C5:2 B4:4 A4:4 |
                    F4:16 | G4:16 | A4:6 G4:2 A4:4 C5:4 | C5:8 B4:6 -:2""", 2),
    Pad(v.strings, -1),
    Arpeggio(v.harp, "0-2-3-4-5-4-3-2-"),
    Bass(v.bass, "R-----R-----5-O-", -1),
    Drums({d.soft_kick: "X.....x.........", d.brush: "........x.......",
           d.shaker: "x.o.x.o.x.o.x.oo"}),
)
BREAKDOWN = Section(
    "Am F C G Am F Dm Em",
    Tune(v.keys, """A4:6 E5:2 E5:8 | F5:4 E5:2 C5:2 A4:8 | G4:6 E5:2 E5:6 G5:2 | D5:12 -:4 |
                    A4:6 E5:2 E5:8 | F5:4 G5:2 A5:2 C5:8 | D5:6 E5:2 F5:4 A5:4 | G5:4 E5:12""", 3),
    Pad(v.choir, 1),
    Arpeggio(v.chime, "................ | ........3-4-5---", -3),
    Bass(v.soft_bass, "R---------------", -2),
    Hit(d.crash, 0, -6),
)
CLIMB = Section(
    "Dm Em F G Dm/F C/G F/A Gsus,G",
    Tune(v.trumpet, """F4:6 A4:6 D5:4 | G4:6 B4:6 E5:4 | A4:6 C5:6 F5:4 | B4:6 D5:6 G5:4 |
                       D5:3 F5:3 A5:2 A5:8 | E5:3 G5:3 C6:2 G5:8 |
                       F5:3 A5:3 C6:2 C6:8 | D6:12 -:4""", -2),
    Pad(v.strings),
    Arpeggio(v.pluck, "3453453453453453"),
    Bass(v.bass, "R--R--R-R--R--R- |" * 4 + "R-R-R-R-R-R-R-R- |" * 3 + "RRRRRRRRR---....", -1),
    Drums({d.soft_kick: "x...o...x...o...", d.shaker: "..x...x...x...x."}, BRUSH_ROLL),
    Hit(d.riser, 8),
)
RETURN = Section(
    THEME_CHORDS,
    Tune(v.blade, THEME, -1),
    Tune(v.violin, """A5:8 C6:8 | A5:8 -:2 F5:2 A5:2 C6:2 | E6:8 C6:8 | B5:8 -:2 G5:2 B5:2 D6:2 |
                      C6:8 A5:8 | C6:16 | D6:8 A5:8 | B5:8 D6:8"""),
    Pad(v.strings),
    Arpeggio(v.pluck, "0232023202320243"),
    Bass(v.bass, "R-O-R-O-R-O-R-OO"),
    Drums({**RUNNING, d.brush: "....x.......x..."}, BRUSH_ROLL),
    Hit(d.crash),
    Hit(d.swell, 8),
)
SUNRISE = Section(
    CHORUS_CHORDS,
    Tune(v.trumpet, CHORUS),
    Tune(v.chime, CHORUS, -2, octave=1),
    Tune(v.horn, CHORUS_HORN, 1),
    Pad(v.strings),
    Pad(v.choir, -1, octave=1),
    Arpeggio(v.harp, "0123450123454321", -1),
    Bass(v.bass, "R-RRO-RRR-RRO-RR"),
    Drums(FLYING, SOFT_TOMS),
    Hit(d.crash),
    Hit(d.crash, 4, -2),
)
CODA = Section(
    "C G/B Am7 Fmaj7 C/G G Fmaj7 G",
    Tune(v.lead, """C6:16 | -:4 D6:4 B5:4 G5:4 | A5:16 | -:4 C6:4 A5:4 E5:4 |
                    G5:12 E5:4 | D5:12 B4:4 | C5:6 E5:2 E5:8 | D5:12 -:4""", -1),
    Tune(v.horn, """-:4 C4:3 G4:1 G4:8 | G4:16 | -:4 A3:3 E4:1 E4:8 | A4:16 |
                    E4:16 | G4:8 D4:8 | C4:16 | B3:12 -:4"""),
    Pad(v.strings, -1),
    Arpeggio(v.harp, "5-4-3-2-4-3-2-1-"),
    Bass(v.soft_bass, "R-----R-----R---", 1),
    Drums({d.soft_kick: "X.......o.......", d.shaker: "x.o.x.o.x.o.x.o."}),
    Hit(d.crash),
)


def _skipping(low: str, high: str) -> str:
    return f"{low}:1 {low}:1 {high}:1 {low}:1 " * 4


def _racing(first: str, second: str, third: str, top: str) -> str:
    return f"{first}:1 {second}:1 {third}:1 {top}:1 {third}:1 {second}:1 {top}:1 {third}:1 " * 2


TENSION = layer(
    Drums({
        d.kick:     "X.....x.X.x..... | X.....x.X.....x.",
        d.snare:    "....X..o....X..o | ....X..o.o..X...",
        d.clap:     "....x.......x...",
        d.hat:      "XoxoXoxoXoxoXo..",
        d.open_hat: "..............x.",
    }, SNARE_RUN),
    Tune(v.pulse, "|".join(_skipping(low, "D4") for low in "A3 A3 G3 G3 A3 A3 D3 G3".split()), 2),
)
DANGER = layer(
    Tune(v.spiccato, "|".join([
        _racing("G4", "A4", "D5", "G5"), _racing("D4", "G4", "A4", "D5"),
        _racing("G4", "A4", "D5", "G5"), _racing("A4", "D5", "G5", "A5"),
    ] * 2)),
    Tune(v.stab, "|".join(["D4+A4:2 -:1 D4+A4:2 -:1 D4+G4:2 -:8 | -:12 D4+G4:2 D4+A4:2"] * 4)),
    Tune(v.alarm, "|".join(["-:16 | D6:2 -:1 D6:2 -:1 A5:2 -:8"] * 3
                           + ["-:16", "D6:2 A5:2 " * 4]), 1),
    Drums({d.low_tom: "..xx.....x.x..x.", d.high_tom: ".....o.x.....x.x",
           d.taiko: "...X............"}, TOM_RUN),
    Hit(d.crash),
    Hit(d.crash, 4, -2),
)

SONG = Song(
    138,
    Passage(INTRO, STATEMENT, VARIATION, LIFT, BRIDGE, BREAKDOWN, CLIMB, RETURN, SUNRISE, CODA),
    {"tension": TENSION, "danger": DANGER},
)
