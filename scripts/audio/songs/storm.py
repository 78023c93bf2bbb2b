"""Storm: a hammered riff over a galloping bass, then long notes that ride above it."""

import drums as d
import voices as v
from score import Arpeggio, Bass, Comp, Drums, Hit, Pad, Passage, Section, Song, Tune, layer
from songs.fills import BRUSH_ROLL, SNARE_RUN, SOFT_TOMS, TOM_RUN

CANTER = {
    d.soft_kick: "X.......X.......",
    d.brush:     "....x.......x...",
    d.shaker:    "X.xxX.xxX.xxX.xx",
}
RIDING = {**CANTER, d.soft_kick: "X...x...X...x...", d.tambourine: "..x...x...x...x."}
GALLOP = "R-RRR-RRR-RRO-RR"
CHUG = "R-.R-.R-..R.R-.."

THEME_CHORDS = "Am Am C Dm Am Am F E"
THEME = """A4:2 A4:1 C5:3 A4:2 E5:3 D5:3 C5:2 | D5:2 E5:4 A4:6 -:2 G4:2 |
           G4:2 G4:1 C5:3 G4:2 E5:3 D5:3 C5:2 | E5:2 F5:4 D5:6 -:4 |
           A4:2 A4:1 C5:3 A4:2 E5:3 D5:3 C5:2 | D5:2 E5:4 A5:6 -:2 G5:2 |
           F5:3 E5:3 C5:2 F5:3 E5:3 C5:2      | B4:3 G#4:3 B4:2 E5:6 -:2"""
THEME_BELOW = """E4:2 E4:1 A4:3 E4:2 C5:3 B4:3 A4:2 | B4:2 C5:4 E4:6 -:2 D4:2 |
                 E4:2 E4:1 G4:3 E4:2 C5:3 G4:3 G4:2 | C5:2 D5:4 A4:6 -:4 |
                 E4:2 E4:1 A4:3 E4:2 C5:3 B4:3 A4:2 | B4:2 C5:4 E5:6 -:2 E5:2 |
                 C5:3 C5:3 A4:2 C5:3 C5:3 A4:2      | G#4:3 E4:3 G#4:2 B4:6 -:2"""
CHORUS_CHORDS = "F G Em Am Dm G Esus E"
CHORUS = """A5:12 G5:2 A5:2 | B5:6 G5:6 D5:4 | G5:12 E5:2 G5:2 | A5:6 E5:6 C5:4 |
            F5:6 A5:6 D6:4  | B5:6 G5:6 B5:4 | A5:12 B5:4      | G#5:6 E5:6 B4:4"""
# Under the long notes, the horn keeps the riff's rhythm going.
CHORUS_HORN = """F4:2 F4:1 A4:3 F4:2 C5:8 | B4:8 G4:8 | E4:2 E4:1 G4:3 E4:2 B4:8 | C5:8 A4:8 |
                 D4:2 D4:1 F4:3 D4:2 A4:8 | G4:8 D4:8 | E4:2 E4:1 A4:3 E4:2 B4:8 | B4:8 G#4:8"""

INTRO = Section(
    "Am Am C/G Dm/F Am Am F E",
    Tune(v.horn, """-:16 | A3:2 A3:1 C4:3 A3:2 E4:8 | -:16 | D4:2 D4:1 F4:3 D4:2 A4:8 |
                    -:16 | A4:2 A4:1 C5:3 A4:2 E5:8 | C5:8 A4:8 | B4:8 G#4:6 -:2""", 3),
    Pad(v.strings, -1),
    Arpeggio(v.pluck, "3.33.33.3.33.343"),
    Bass(v.bass, "R-----------R-RR |" * 4 + "R-RRR-RRR-RRR-RR |" * 3 + "R-RRR-RRR-O-5-3-", -1),
    Drums({d.shaker: "x.oox.oox.oox.oo"}, BRUSH_ROLL),
    Hit(d.thunder),
    Hit(d.thunder, 4, -4),
    Hit(d.swell, 8),
)
STATEMENT = Section(
    THEME_CHORDS,
    Tune(v.blade, THEME),
    Pad(v.haze),
    Arpeggio(v.pluck, "..3...3...3..4.3", 1),
    Bass(v.bass, GALLOP),
    Drums(CANTER, SOFT_TOMS),
    Hit(d.crash),
)
VARIATION = Section(
    "Am Am/G C Dm Am/C Am F E",
    Tune(v.blade, """A5:2 A5:1 E5:3 A5:2 C6:3 B5:3 A5:2 | G5:2 A5:4 E5:6 D5:1 E5:1 D5:1 C5:1 |
                     G5:2 G5:1 E5:3 G5:2 C6:3 G5:3 E5:2 | G5:2 A5:4 F5:6 E5:1 F5:1 E5:1 D5:1 |
                     C5:2 C5:1 E5:3 C5:2 A5:3 G5:3 E5:2 | G5:2 A5:4 C6:6 B5:2 A5:2 |
                     A5:3 F5:3 C5:2 A5:3 F5:3 A5:2 |
                     B5:6 G#5:2 E5:1 F5:1 E5:1 D5:1 E5:2 G#5:2""", -1),
    Pad(v.strings, -2),
    Bass(v.guitar, CHUG, -1, octave=1),
    Bass(v.bass, GALLOP),
    Drums(CANTER, BRUSH_ROLL),
    Hit(d.swell, 8),
)
LIFT = Section(
    CHORUS_CHORDS,
    Tune(v.lead, CHORUS),
    Tune(v.horn, CHORUS_HORN),
    Pad(v.strings),
    Arpeggio(v.pluck, "0123012301234321"),
    Bass(v.bass, "RRORRRORRRORRRO5"),
    Drums(RIDING, SOFT_TOMS),
    Hit(d.crash),
)
# The game's call, shouted into the wind at half the pace.
BRIDGE = Section(
    "Dm Am/C Gm Dm Dm Am/C Bb Esus,E",
    Tune(v.trumpet, """D4:6 A4:2 A4:8 | C5:4 A4:2 G4:2 E4:8 | G4:6 D5:2 D5:8 | F5:4 E5:2 D5:2 A4:8 |
                       D5:6 A5:2 A5:8 | A5:4 G5:2 E5:2 C5:8 | D5:6 F5:2 F5:4 D5:4 | E5:14 -:2"""),
    Pad(v.choir, 2),
    Arpeggio(v.harp, "5432543254325432", -3),
    Bass(v.guitar, "R---------R-R--- | ................ |" + "R---------R-R--- |" * 2
         + "R---------R-R--- | ................ | R-----R-----R--- | R---------------", octave=1),
    Bass(v.bass, "R---------R-R---"),
    Drums({d.soft_kick: "X.........x.....", d.brush: "........X......."}),
    Hit(d.crash),
)
# The eye of the storm: the riff in slow motion, with rain.
BREAKDOWN = Section(
    "Fmaj7 C Em7 Am Dm7 Am/C Fmaj7 Esus",
    Tune(v.flute, """A4:6 C5:6 A4:4 | E5:6 D5:6 C5:4 | D5:4 E5:8 B4:4 | A4:12 -:4 |
                     A4:6 D5:6 A4:4 | E5:6 D5:6 C5:4 | C5:4 E5:8 A5:4 | B5:12 -:4""", -1),
    Pad(v.haze),
    Arpeggio(v.chime, "5..3..4...5.3... | 4..5..3...6..4..", -3),
    Arpeggio(v.keys, "0---1---2---1---", -5),
    Bass(v.soft_bass, "R---------------", -1),
    Hit(d.thunder),
    Hit(d.thunder, 6, -3),
)
GATHERING = Section(
    "Am Am/G Am/E Dm Dm/F G Esus E",
    Tune(v.pluck, """A4:2 A4:1 C5:3 A4:2 E5:3 -:5 | A4:2 A4:1 C5:3 A4:2 E5:3 -:5 |
                     C5:2 C5:1 E5:3 C5:2 A5:3 -:5 | D5:2 D5:1 F5:3 D5:2 A5:3 -:5 |
                     D5:2 D5:1 F5:3 D5:2 A5:3 F5:3 D5:2 | D5:2 D5:1 G5:3 D5:2 B5:3 G5:3 D5:2 |
                     E5:2 E5:1 A5:3 E5:2 B5:3 A5:3 E5:2 |
                     B5:2 G#5:2 E5:2 B4:2 G#4:2 E4:2 -:4""", 7),
    Tune(v.horn, "A3:16 | C4:16 | E4:16 | F4:16 | A4:16 | B4:16 | ~:16 | ~:12 -:4", 1),
    Pad(v.strings, -1),
    Bass(v.bass, "R-R-R-R-R-R-R-R- |" * 4 + "R-RRR-RRR-RRR-RR |" * 3 + "RRRRRRRRR---....", -1),
    Drums({d.soft_kick: "x...o...x...o...", d.shaker: "..x...x...x...x."}, BRUSH_ROLL),
    Hit(d.riser, 8),
)
RETURN = Section(
    THEME_CHORDS,
    Tune(v.blade, THEME),
    Tune(v.horn, THEME_BELOW, 1),
    Pad(v.strings, -1),
    Comp(v.organ, "................ | ......x-----x-..", -1),
    Bass(v.guitar, CHUG, octave=1),
    Bass(v.bass, GALLOP),
    Drums(RIDING, SOFT_TOMS),
    Hit(d.crash),
    Hit(d.swell, 8),
)
FAREWELL = Section(
    CHORUS_CHORDS,
    Tune(v.blade, CHORUS, -1),
    Tune(v.trumpet, CHORUS, -5, octave=-1),
    Tune(v.chime, CHORUS, -3, octave=1),
    Pad(v.strings),
    Pad(v.choir, -2, octave=1),
    Arpeggio(v.pluck, "0123012301234321"),
    Bass(v.guitar, "R-----R-----R---", -1, octave=1),
    Bass(v.bass, "RRORRRORRRORRRO5 |" * 7 + "R-----R-----R---"),
    Drums(RIDING, SOFT_TOMS),
    Hit(d.crash),
)


def _offbeats(name: str) -> str:
    return f"-:1 {name}:1 {name}:1 {name}:1 " * 4


def _sawing(pedal: str, first: str, second: str) -> str:
    """Two notes flash out of a repeated one."""
    return f"{pedal}:1 {pedal}:1 {first}:1 {pedal}:1 {pedal}:1 {second}:1 {pedal}:1 {first}:1 " * 2


TENSION = layer(
    Drums({
        d.kick:     "X...X...X...X... |" * 3 + "X...X...X..xX.x.",
        d.snare:    "....X.......X... | ....X.......X.ox",
        d.hat:      "xo.oxo.oxo.oxo.o",
        d.open_hat: "..x...x...x...x.",
    }, SNARE_RUN),
    Tune(v.pulse, "|".join(map(_offbeats, "A3 A3 G3 A3 A3 A3 D3 E3".split())), 2),
)
DANGER = layer(
    Tune(v.spiccato, "|".join((
        _sawing("A4", "D5", "G5"), _sawing("A4", "D5", "G4"),
        _sawing("G4", "D5", "A4"), _sawing("A4", "D5", "G5"),
        _sawing("A4", "D5", "G5"), _sawing("A4", "D5", "G4"),
        _sawing("D5", "D4", "D6"), _sawing("B4", "E5", "D5"),
    ))),
    Tune(v.stab, "D4+A4:2 -:14 | -:6 D4+G4:2 -:2 D4+G4:2 -:2 D4+A4:2 |" * 3
         + "D4+D5:2 -:1 D4+D5:2 -:1 D4+D5:2 -:8 | E4+B4:2 -:1 E4+B4:2 -:1 E4+B4:2 -:8"),
    Tune(v.alarm, "A5:2 D6:2 A5:2 D6:2 -:8 | -:16 |" * 3 + "-:16 | " + "B5:1 E6:1 " * 6 + "-:4", 1),
    Drums({d.low_tom: "..xx..x...xx..x.", d.high_tom: ".......x.....o.x",
           d.taiko: "...X............ | ...X.......X...."}, TOM_RUN),
    Hit(d.crash),
    Hit(d.crash, 4, -2),
)

SONG = Song(
    126,
    Passage(INTRO, STATEMENT, VARIATION, LIFT, BRIDGE, BREAKDOWN, GATHERING, RETURN, FAREWELL),
    {"tension": TENSION, "danger": DANGER},
)
