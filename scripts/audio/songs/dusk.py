"""Dusk: an easy, syncopated tune over a falling bass."""

import drums as d
import voices as v
from score import Arpeggio, Bass, Comp, Drums, Hit, Pad, Passage, Section, Song, Tune, layer
from songs.fills import BRUSH_PICKUP, BRUSH_ROLL, SNARE_RUN, SOFT_TOMS, TOM_RUN

SWAY = {
    d.soft_kick: "X.......x.o.....",
    d.rim:       "....x.......X... | ....x.......X..o",
    d.shaker:    "x.o.x.o.x.o.x.oo",
}
STROLL = {
    d.soft_kick: "X.......X.x.....",
    d.brush:     "....x.......x...",
    d.shaker:    "xoxoXoxoxoxoXoxo",
}

THEME_CHORDS = "Am G F G Am G F Em"
THEME = """E5:3 C5:3 A4:4 -:2 C5:2 E5:2 | D5:3 B4:3 G4:8 -:2 |
           C5:3 A4:3 F4:4 -:2 A4:2 C5:2 | B4:6 C5:2 D5:6 -:2 |
           E5:3 C5:3 A4:4 -:2 C5:2 E5:2 | G5:3 E5:3 D5:8 -:2 |
           C5:3 D5:3 C5:2 A4:4 C5:4     | B4:12 -:4"""
CHORUS = """-:2 D5:2 E5:2 F5:2 A5:8 | G5:4 E5:4 C5:8 | -:2 C5:2 D5:2 F5:2 A5:6 G5:2 | E5:12 -:4 |
            -:2 D5:2 E5:2 F5:2 A5:8 | C6:4 B5:4 A5:4 E5:4 |"""
CHORUS_HORN = """F4:8 D4:8 | E4:8 -:2 A3:2 C4:2 E4:2 | F4:8 C4:8 | -:2 G3:2 C4:2 D4:2 G4:4 E4:4 |
                 F4:8 D4:8 | E4:8 C4:8 |"""

INTRO = Section(
    "Am Am7 F G Am Em7 Fmaj7 Gsus,G",
    Tune(v.keys, """E5:3 C5:3 A4:10 | -:16 | C5:3 A4:3 F4:10 | -:8 G4:4 B4:4 |
                    E5:3 C5:3 A4:6 B4:4 | G4:12 -:4 | A4:3 C5:3 E5:10 | D5:12 B4:2 D5:2""", 3),
    Tune(v.chime, """-:16 | -:4 E6:3 C6:3 A5:6 | -:16 | D6:3 B5:3 G5:10 |
                     -:16 | -:4 B5:3 D6:3 E6:6 | -:16 | -:16"""),
    Pad(v.haze, 1),
    Arpeggio(v.harp, "0-2-3-2-1-2-3-2-", -2),
    Bass(v.soft_bass, "R-----------5---"),
    Drums({d.shaker: "..o...x...o...x."}, BRUSH_PICKUP),
    Hit(d.swell, 8, -3),
)
STATEMENT = Section(
    THEME_CHORDS,
    Tune(v.lead, THEME),
    Pad(v.haze),
    Comp(v.keys, "..x-..o-...x--..", -4),
    Bass(v.bass, "R--.R-R-R--.R-O- | R--.R-R-R-5-O->-", -1),
    Drums(SWAY, SOFT_TOMS),
)
VARIATION = Section(
    "Am Em7 Fmaj7 C/E Dm7 Am/C Fmaj7 Gsus,G",
    Tune(v.flute, """E5:3 C5:3 A4:2 B4:2 C5:2 E5:2 A5:2 | G5:3 E5:3 B4:6 D5:2 E5:2 |
                     C5:3 A4:3 F4:2 A4:2 C5:2 E5:2 F5:2 | G5:6 E5:2 C5:6 -:2 |
                     F5:3 D5:3 A4:4 -:2 D5:2 F5:2       | E5:3 C5:3 A4:4 -:2 C5:2 E5:2 |
                     A5:3 G5:3 E5:2 C5:4 E5:4           | D5:12 -:4"""),
    Tune(v.horn, """A3:8 C4:8 | B3:8 G3:8 | A3:12 C4:4 | C4:8 E4:8 |
                    D4:12 F4:4 | E4:8 C4:8 | C4:8 A3:8 | C4:8 B3:8""", -1),
    Pad(v.haze),
    Arpeggio(v.pluck, "..3...2...3..2.1", 1),
    Bass(v.bass, "R--.R-R-R--.5-O- | R--.R-R-R-O-R->-", -1),
    Drums(SWAY, BRUSH_ROLL),
    Hit(d.swell, 8),
)
LIFT = Section(
    "Dm Am F C Dm Am F G",
    Tune(v.lead, CHORUS + "F5:6 G5:2 A5:8 | G5:8 D5:8"),
    Tune(v.horn, CHORUS_HORN + "A3:8 C4:8 | B3:8 D4:4 B3:4"),
    Pad(v.strings),
    Arpeggio(v.harp, "0-1-2-3-4-3-2-1-"),
    Bass(v.bass, "R-O-R-O-R-O-R-O-"),
    Drums(STROLL, SOFT_TOMS),
    Hit(d.crash),
)
# The game's call, on a horn, steps down through a circle of fifths.
BRIDGE = Section(
    "F G Em7 Am Dm7 G C Esus,E",
    Tune(v.horn, """F4:6 C5:2 C5:8 | D5:4 B4:2 A4:2 G4:8 | E4:6 B4:2 B4:8 | C5:4 B4:2 A4:2 E4:8 |
                    D4:6 A4:2 A4:4 C5:4 | B4:6 C5:2 D5:8 | E5:6 D5:2 C5:4 G4:4 | A4:8 G#4:8""", 4),
    Tune(v.violin, """-:8 A5:8 | B5:16 | G5:16 | A5:8 E5:8 |
                      F5:16 | G5:16 | ~:8 E5:8 | E5:8 B4:8""", -1),
    Pad(v.strings, -1),
    Arpeggio(v.keys, "0--1--2-3--2--1-", -5),
    Bass(v.soft_bass, "R-----R-5-----O-", 1),
    Drums({d.soft_kick: "X.........o.....", d.brush: "........x......."}),
)
BREAKDOWN = Section(
    "Am Fmaj7 Dm Em Am Fmaj7 Dm7 Esus,E",
    Tune(v.keys, """A4:12 -:4 | -:4 E5:3 C5:3 A4:6 | -:8 F4:4 A4:4 | B4:8 -:8 |
                    E5:3 C5:3 A4:10 | A5:3 E5:3 C5:10 | F5:3 D5:3 A4:4 C5:2 D5:4 | E5:16""", 2),
    Arpeggio(v.chime, "5..4..3.5..4..2.", -3),
    Pad(v.choir, 1),
    Tune(v.soft_bass, "-:16 | -:16 | -:16 | -:16 | A1:16 | F1:16 | D2:16 | E2:8 E2:4 G#1:4"),
    Drums({}, BRUSH_ROLL),
    Hit(d.riser, 8, -2),
)
RETURN = Section(
    THEME_CHORDS,
    Tune(v.lead, THEME),
    Tune(v.violin, """A5:16 | B5:8 -:2 G5:2 A5:2 B5:2 | C6:8 A5:8 | G5:10 A5:2 B5:4 |
                      C6:16 | B5:8 -:2 D6:2 C6:2 B5:2 | A5:16 | G5:8 E5:8"""),
    Pad(v.strings),
    Comp(v.keys, "..x-..o-...x--..", -4),
    Arpeggio(v.pluck, "0.23.23.0.23.243", -2),
    Bass(v.bass, "R-R-R-R-R-R-R-O- | R-R-R-R-R-5-O->-"),
    Drums(STROLL, SOFT_TOMS),
    Hit(d.crash),
    Hit(d.swell, 8),
)
FAREWELL = Section(
    "Dm Am F C Dm Am F Gsus,G",
    Tune(v.lead, CHORUS + "C6:6 A5:2 F5:4 A5:4 | G5:14 -:2"),
    Tune(v.chime, CHORUS + "C6:6 A5:2 F5:4 A5:4 | G5:14 -:2", -3, octave=1),
    Tune(v.horn, CHORUS_HORN + "F4:8 C4:8 | C4:8 B3:8"),
    Pad(v.strings),
    Pad(v.choir, -2, octave=1),
    Arpeggio(v.harp, "0123432101234321", -2),
    Bass(v.bass, "R-O-R-O-R-O-R-O- |" * 7 + "R---------------"),
    Drums({**STROLL, d.tambourine: "....X.......X..."}, {d.soft_kick: "X...............",
                                                         d.brush: "................"}),
    Hit(d.crash),
)

ON_A = "A4:1 A4:1 D5:1 A4:1 A4:1 D5:1 A4:1 G4:1 A4:1 A4:1 D5:1 A4:1 G5:2 D5:2"
ON_G = "G4:1 G4:1 D5:1 G4:1 G4:1 D5:1 G4:1 A4:1 G4:1 G4:1 D5:1 G4:1 A4:2 D5:2"
ON_E = "D5:1 D5:1 E5:1 D5:1 D5:1 E5:1 D5:1 D5:1 E5:1 E5:1 D5:1 E5:1 E5:2 E5:2"

TENSION = layer(
    Drums({
        d.kick:     "X...X...X...X... | X...X...X.x.X...",
        d.snare:    "....X.......X... | ....X.......X..o",
        d.hat:      "xoXoxoXoxoXoxo..",
        d.open_hat: "..............x.",
    }, SNARE_RUN),
    Tune(v.pulse, """A3:2 A3:1 A3:2 A3:1 A3:2 A3:2 A3:1 A3:2 A3:1 G3:2 |
                     D3:2 D3:1 D3:2 D3:1 D3:2 D3:2 D3:1 D3:2 D3:1 G3:2 |""" * 3
         + """A3:2 A3:1 A3:2 A3:1 A3:2 A3:2 A3:1 A3:2 A3:1 G3:2 |
              E3:2 E3:1 E3:2 E3:1 E3:2 D3:2 D3:1 D3:2 D3:1 E3:2""", 1),
)
DANGER = layer(
    Tune(v.spiccato, "|".join([ON_A, ON_G] * 3 + [ON_A, ON_E])),
    Tune(v.stab, "A3+A4:2 -:4 A3+A4:2 -:8 | -:10 D4+G4:2 -:2 D4+A4:2 |" * 3
         + "A3+A4:2 -:4 A3+A4:2 -:8 | E3+E4:2 -:1 E3+E4:2 -:1 E3+E4:2 -:8"),
    Tune(v.alarm, """-:16 | D6:2 A5:2 D6:2 A5:2 -:8 | -:16 | D6:2 A5:2 D6:2 A5:2 D6:2 A5:2 -:4 |
                     -:16 | D6:2 A5:2 D6:2 A5:2 -:8 | -:16 | E6:2 D6:2 E6:2 D6:2 E6:2 D6:2 -:4"""),
    Drums({d.low_tom: "..x...X...x..x..", d.high_tom: "...x.......x..xo"}, TOM_RUN),
    Hit(d.crash),
)

SONG = Song(
    108,
    Passage(INTRO, STATEMENT, VARIATION, LIFT, BRIDGE, BREAKDOWN, RETURN, FAREWELL),
    {"tension": TENSION, "danger": DANGER},
)
