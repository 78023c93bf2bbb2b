"""The title: the game's call, a rising fifth over open chords, answered from an octave above."""

import drums as d
import voices as v
from score import Arpeggio, Bass, Drums, Hit, Pad, Passage, Section, Song, Tune
from songs.fills import SOFT_TOMS

ANSWERING = """A5:6 G5:2 A5:4 C6:4 | B5:6 A5:2 G5:4 D5:4 | G5:6 F5:2 G5:4 C6:4 | A5:6 G5:2 E5:8 |
               A5:6 G5:2 A5:4 C6:4 | D6:6 C6:2 B5:4 G5:4 | A5:8 B5:8 | G#5:8 E5:4 B4:4"""

CALL = Section(
    "Am F C G Am F Dm Em",
    Tune(v.lead, """A4:6 E5:2 E5:8 | F5:4 E5:2 C5:2 A4:8 | G4:6 E5:2 E5:6 G5:2 | D5:12 -:4 |
                    A4:6 E5:2 E5:8 | F5:4 G5:2 A5:2 C5:8 | D5:6 E5:2 F5:4 A5:4 | G5:4 E5:10 -:2"""),
    Tune(v.horn, """-:16 | -:16 | -:16 | -:4 G3:3 D4:1 D4:4 B3:4 |
                    C4:16 | A3:8 C4:4 F4:4 | F4:8 D4:8 | B3:8 E4:4 G4:4"""),
    Pad(v.strings, -1),
    Arpeggio(v.harp, "0-2-3-4-5-4-3-2-"),
    Bass(v.soft_bass, "R-----R-------5-", 1),
    Drums({d.soft_kick: "X.....x.........", d.shaker: "....x.......x..."}, SOFT_TOMS),
    Hit(d.crash, 0, -4),
    Hit(d.swell, 8),
)
ANSWER = Section(
    "F G C Am F G Esus E",
    Tune(v.lead, ANSWERING),
    Tune(v.chime, ANSWERING, -3, octave=1),
    Tune(v.horn, """F4:8 C4:8 | D4:8 G4:8 | E4:8 G4:8 | E4:8 A3:3 E4:1 E4:4 |
                    F4:8 A4:8 | B4:8 G4:4 D4:4 | E4:16 | B3:8 G#3:8"""),
    Pad(v.strings),
    Pad(v.choir, -3, octave=1),
    Arpeggio(v.pluck, "0.2.3.2.4.2.3.21"),
    Bass(v.bass, "R-R-R-R-R-R-R-O-"),
    Drums({d.kick: "X.....x...x.....", d.snare: "........X.......", d.hat: "x.o.x.o.x.o.x.oo"},
          {d.high_tom: "..........Xx.x..", d.low_tom: "............X.Xx"}, -3),
    Hit(d.crash),
)

SONG = Song(84, Passage(CALL, ANSWER))
