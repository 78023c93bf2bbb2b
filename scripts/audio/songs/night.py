"""Night: semitones creep about above a restless arpeggio."""

import drums as d
import voices as v
from score import Arpeggio, Bass, Comp, Drums, Hit, Pad, Passage, Section, Song, Tune, layer
from songs.fills import BRUSH_PICKUP, BRUSH_ROLL, SNARE_RUN, SOFT_TOMS, TOM_RUN

HEARTBEAT = {d.soft_kick: "X..o............"}
STALKING = {
    d.soft_kick: "X..x....X..o....",
    d.rim:       "............X... | ......o.....X..o",
    d.shaker:    "xoo.xoo.xoo.xoxo",
}
PROWLING = {**STALKING, d.brush: "....x.......x..."}

THEME_CHORDS = "Am Am F E Am Am Bb E"
THEME = """E5:6 F5:2 E5:6 -:2 | -:2 A4:2 B4:2 C5:2 B4:4 A4:4 | C5:6 D5:2 C5:4 A4:4 | B4:12 -:4 |
           E5:6 F5:2 E5:6 -:2 | -:2 A4:2 C5:2 E5:2 A5:4 G5:4 | F5:6 D5:2 Bb4:8 | B4:6 G#4:8 -:2"""
CHORUS_CHORDS = "Dm Am Bb F Dm Am Esus E"
CHORUS = """A5:3 F5:3 D5:2 A5:4 G5:2 F5:2 | E5:12 -:4 | F5:3 D5:3 Bb4:2 F5:4 E5:2 D5:2 | C5:12 -:4 |
            A5:3 F5:3 D5:2 A5:4 B5:4 | C6:6 B5:2 A5:8 | B5:6 A5:2 E5:8 | G#5:8 F5:4 E5:4"""
CHORUS_HORN = """D4:8 F4:8 | -:4 E4:3 C4:3 A3:2 C4:4 | D4:8 Bb3:8 | -:4 C4:3 A3:3 F3:2 A3:4 |
                 D4:8 F4:8 | E4:8 C4:8 | B3:8 A3:8 | G#3:8 B3:8"""
RESTLESS = "0230240230240532"

INTRO = Section(
    "Am Am Fmaj7 Esus Am Am Bb Esus,E",
    Tune(v.chime, """E5:6 F5:2 E5:8 | -:16 | -:8 A5:4 C6:4 | B5:12 -:4 |
                     E6:6 F6:2 E6:8 | -:8 C6:4 A5:4 | Bb5:8 F5:8 | E5:8 -:8""", 4),
    Pad(v.haze, 1),
    Arpeggio(v.pluck, "0.30.40.30.40.32", -1),
    Bass(v.soft_bass, "R---------------"),
    Drums(HEARTBEAT, BRUSH_PICKUP),
    Hit(d.swell, 8, -3),
)
STATEMENT = Section(
    THEME_CHORDS,
    Tune(v.flute, THEME, 1),
    Pad(v.haze),
    Arpeggio(v.pluck, RESTLESS),
    Bass(v.bass, "R-.RR-.RR-.RR-O-", -1),
    Drums(STALKING, SOFT_TOMS),
)
# The tune goes down to the horn, over a sinking bass, and a piano creeps after it.
VARIATION = Section(
    "Am Am/G F E Am/C Am Bb/D E",
    Tune(v.horn, """E4:6 F4:2 E4:4 D#4:2 E4:2 | A4:6 B4:2 C5:4 B4:2 A4:2 |
                    C5:6 D5:2 C5:2 A4:2 F4:4 | E4:12 -:4 |
                    E4:6 F4:2 E4:4 A4:2 B4:2 | C5:6 D5:2 E5:8 |
                    D5:6 Bb4:2 F4:4 Bb4:4 | G#4:6 A4:2 B4:6 -:2""", 4),
    Tune(v.keys, """-:8 E5:2 F5:2 E5:4 | -:8 E5:2 F5:2 E5:4 | -:8 F5:2 G5:2 A5:4 |
                    G#5:2 A5:2 B5:4 G#5:2 F5:2 E5:4 | -:8 E5:2 F5:2 E5:4 | -:8 A5:2 B5:2 C6:4 |
                    Bb5:8 F5:4 D5:4 | E5:8 -:8"""),
    Pad(v.choir),
    Arpeggio(v.harp, "3.23.23.23.23.21", -3),
    Bass(v.bass, "R-.RR-.RR-.R5-O- | R-.RR-.RR-O-R->-", -1),
    Drums(STALKING, BRUSH_ROLL),
    Hit(d.swell, 8),
)
LIFT = Section(
    CHORUS_CHORDS,
    Tune(v.lead, CHORUS),
    Tune(v.horn, CHORUS_HORN),
    Pad(v.strings),
    Arpeggio(v.pluck, "5320532053204321"),
    Bass(v.bass, "R-RRR-RRR-RRR-OR"),
    Drums(PROWLING, SOFT_TOMS),
    Hit(d.crash),
)
# The clouds part: the game's call, in the major, until the B flat draws them back.
BRIDGE = Section(
    "C Am7 Fmaj7 Em7 Dm7 Am/C Bb Esus,E",
    Tune(v.violin, """C5:6 G5:2 G5:8 | A5:4 G5:2 E5:2 C5:8 | A4:6 E5:2 E5:6 G5:2 | G5:4 E5:4 B4:8 |
                      D5:6 A5:2 A5:8 | C6:4 B5:2 A5:2 E5:8 | F5:6 G5:2 F5:4 D5:4 | E5:14 -:2""", 6),
    Pad(v.haze, 1),
    Comp(v.keys, "x-----o-o---o---", -4),
    Arpeggio(v.harp, "0-1-2-3-4-5-4-2-", -1),
    Bass(v.soft_bass, "R-------5-----O-", 1),
    Drums({d.soft_kick: "X...............", d.shaker: "..o...x...o...x."}),
)
BREAKDOWN = Section(
    "Am Fmaj7 Am Fmaj7 Dm Bb Esus E",
    Tune(v.keys, """A4:12 -:4 | -:16 | -:8 E4:4 A4:4 | E4:12 -:4 |
                    -:8 A4:4 F4:4 | D4:12 -:4 | E4:6 F4:2 E4:8 | E5:2 F5:2 E5:2 F5:2 E5:8""", 2),
    Arpeggio(v.chime, "................ | 5--4--3-5--4--2-", -1),
    Pad(v.choir, 1),
    Bass(v.bass, "R--R----........ |" * 4 + "R--R----R--R--O- |" * 3 + "R-R-R-R-RRRRRRRR", -3),
    Drums(HEARTBEAT, BRUSH_ROLL),
    Hit(d.riser, 8, -2),
)
RETURN = Section(
    THEME_CHORDS,
    Tune(v.lead, THEME),
    Tune(v.violin, """A5:8 -:2 A5:2 B5:2 C6:2 | E6:16 | F6:6 E6:2 C6:8 | B5:6 A5:2 G#5:4 B5:4 |
                      A5:8 -:2 A5:2 B5:2 C6:2 | E6:8 C6:8 | D6:8 F6:4 D6:4 | E6:8 B5:8""", -1),
    Pad(v.strings),
    Arpeggio(v.pluck, RESTLESS),
    Bass(v.bass, "R-.RR-.RR-.RR-O-"),
    Drums(PROWLING, SOFT_TOMS),
    Hit(d.crash),
    Hit(d.swell, 8),
)
FAREWELL = Section(
    CHORUS_CHORDS,
    Tune(v.lead, CHORUS),
    Tune(v.chime, CHORUS, -3, octave=1),
    Tune(v.horn, CHORUS_HORN, 1),
    Pad(v.strings),
    Pad(v.choir, -2, octave=1),
    Arpeggio(v.pluck, "5320532053204321"),
    Bass(v.bass, "R-RRR-RRR-RRR-OR |" * 6 + "R-----R-----R--- | R---------------"),
    Drums({**PROWLING, d.tambourine: "..x...x...x...x."}, {d.soft_kick: "X..o............",
                                                           d.brush: "................"}),
    Hit(d.crash),
)


def _throb(name: str) -> str:
    return f"{name}:1 {name}:1 {name}:1 -:1 " * 3 + f"{name}:1 " * 4


def _circling(high: str, middle: str, low: str) -> str:
    """Threes against the bar's fours."""
    return f"{high}:1 {middle}:1 {low}:1 " * 4 + f"{high}:1 {middle}:1 {high}:1 {middle}:1"


TENSION = layer(
    Drums({
        d.kick:     "X..x....X..x..x. | X..x....X.xx....",
        d.snare:    "....X.......X... | ....X..o....X.o.",
        d.clap:     "............X...",
        d.hat:      "XoxoXoxoXo.oXoxx",
        d.open_hat: "..........x.....",
    }, SNARE_RUN),
    Tune(v.pulse, "|".join(map(_throb, "A3 A3 D3 D3 A3 D3 D3 E3".split())), 1),
)
DANGER = layer(
    Tune(v.spiccato, "|".join((
        _circling("D5", "A4", "G4"), _circling("D5", "A4", "G4"),
        _circling("D5", "C5", "G4"), _circling("D5", "D4", "D4"),
        _circling("D5", "A4", "G4"), _circling("D5", "C5", "G4"),
        _circling("D5", "D4", "D4"), _circling("D5", "B4", "D4"),
    ))),
    Tune(v.stab, """A3+D4:2 -:1 A3+D4:2 -:11 | -:16 | G3+D4:2 -:1 G3+D4:2 -:11 | -:12 D3+D4:2 -:2 |
                    A3+D4:2 -:1 A3+D4:2 -:11 | -:16 | D3+D4:2 -:1 D3+D4:2 -:11 |
                    E3+B3:2 -:1 E3+B3:2 -:1 E3+B3:2 -:8""", 1),
    Tune(v.alarm, "|".join(["-:16 | -:4 D6:1 -:1 D6:1 -:1 D6:3 -:5"] * 3
                           + ["-:8 D6:1 -:1 D6:1 -:1 D6:3 -:1", "B5:1 -:1 B5:1 -:1 B5:3 -:9"]), 2),
    Drums({d.taiko: "......X.......x.", d.low_tom: "..x......ox..x..",
           d.high_tom: "................ | .....o.x.......x"}, TOM_RUN),
    Hit(d.crash),
)

SONG = Song(
    112,
    Passage(INTRO, STATEMENT, VARIATION, LIFT, BRIDGE, BREAKDOWN, RETURN, FAREWELL),
    {"tension": TENSION, "danger": DANGER},
)
