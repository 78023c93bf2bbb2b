"""The last boss: it has taken the game's call and soured it, and the defenders win it back."""

import drums as d
import voices as v
from score import Arpeggio, Bass, Comp, Drums, Hit, Pad, Passage, Section, Song, Tune, layer
from songs.fills import BRUSH_ROLL, SNARE_RUN, SOFT_TOMS, TOM_RUN

PROCESSION = {
    d.soft_kick: "X...x...X...x...",
    d.brush:     "....X..o.o..X.oo",
    d.shaker:    "xoxoxoxoxoxoxoxo",
}

# A line sinks by semitones through these chords, while the bass will not leave A.
THEME_CHORDS = "Am B7/A Dm/A E Am F Bb E"
THEME = """A4:6 E5:2 E5:8 | F#5:4 D#5:2 B4:2 A4:8 | A4:6 F5:2 F5:6 D5:2 | E5:4 B4:4 G#4:6 -:2 |
           A4:6 E5:2 E5:6 A5:2 | C6:4 A5:2 F5:2 C5:8 |
           D5:6 Bb5:2 Bb5:6 F5:2 | G#5:6 F5:2 E5:6 -:2"""
TOCCATA = "5343534353435343 | 5242524252425342"

INTRO = Section(
    THEME_CHORDS,
    Tune(v.organ, """E5:1 F5:1 E5:6 C5:2 B4:2 C5:2 A4:2 | D#5:1 E5:1 D#5:6 B4:2 A4:2 B4:2 F#4:2 |
                     D5:1 E5:1 D5:6 A4:2 F4:2 A4:2 D5:2 | B4:8 G#4:2 B4:2 E5:2 G#5:2 |
                     A5:1 B5:1 A5:6 E5:2 C5:2 E5:2 A5:2 | C6:1 D6:1 C6:6 A5:2 F5:2 A5:2 C6:2 |
                     D6:2 Bb5:2 F5:2 D5:2 Bb5:2 F5:2 D5:2 Bb4:2 | B4+E5:8 B4+G#5:6 -:2""", 8),
    Pad(v.organ, -1),
    Pad(v.choir, -1, octave=1),
    Bass(v.growl, "R--------------- |" * 4 + "R-R-R-R-R-R-R-R- |" * 3 + "R-R-R-R-RRRRRRRR", -1),
    Bass(v.timpani, "O-----......O-O-", -3),
    Drums({}, BRUSH_ROLL),
    Hit(d.crash),
    Hit(d.swell, 8),
)
STATEMENT = Section(
    THEME_CHORDS,
    Tune(v.trumpet, THEME, 1),
    Tune(v.horn, THEME, octave=-1),
    Pad(v.choir, 1),
    Arpeggio(v.pluck, TOCCATA),
    Bass(v.growl, "R-RRR-RRR-RRO-RR"),
    Drums(PROCESSION, SOFT_TOMS),
    Hit(d.crash),
)
DUEL = Section(
    "Am D7 Dm7 E Am Dm Gm E",
    Tune(v.blade, """A5:1 B5:1 C6:2 A5:2 E5:2 A5:1 B5:1 C6:2 E6:4 | D6:3 C6:3 A5:2 F#5:8 |
                     F5:1 G5:1 A5:2 F5:2 D5:2 F5:1 G5:1 A5:2 D6:4 | B5:3 G#5:3 F5:2 E5:8 |
                     C6:1 B5:1 A5:2 E5:2 C5:2 E5:1 G#5:1 A5:2 C6:4 |
                     D6:1 C6:1 A5:2 F5:2 D5:2 F5:1 G5:1 A5:2 D6:4 |
                     D6:3 Bb5:3 G5:2 Bb5:3 G5:3 D5:2 | E5:2 F5:2 G#5:2 A5:2 B5:6 -:2""", -0.5),
    Tune(v.horn, """E4:16 | F#4:8 D4:3 A4:1 A4:4 | F4:16 | G#4:8 E4:3 B4:1 B4:4 |
                    A4:16 | F4:8 A4:8 | Bb4:8 G4:8 | G#4:14 -:2"""),
    Comp(v.organ, "x--x--x-..x-x---", 1),
    Bass(v.guitar, "R--R--R-..R-R---", -1, octave=1),
    Bass(v.growl, "R-RR-RR-RRO-R-5-"),
    Drums(PROCESSION, SOFT_TOMS),
    Hit(d.crash),
)
LAMENT = Section(
    "Am Dm/A Dm Em F Dm Bb Esus,E",
    Tune(v.violin, """E5:12 A5:4 | F5:12 E5:2 D5:2 | A5:8 F5:4 D5:4 | E5:8 B4:8 |
                      C5:6 F5:2 A5:8 | D6:8 A5:4 F5:4 | Bb5:8 F5:4 D5:4 | E5:16""", 6),
    Pad(v.choir, 2),
    Arpeggio(v.harp, "0-1-2-3-4-3-2-1-"),
    Bass(v.soft_bass, "R---------------"),
    Bass(v.timpani, "O--O--.......... | ................", -5),
    Hit(d.thunder),
)
RALLY = Section(
    "Am D/A Dm/A Em F F Gm Esus,E",
    Tune(v.horn, """A3:3 E4:1 E4:12 | D4:3 A4:1 A4:12 | F4:3 A4:1 D5:12 | B4:16 |
                    F4:3 C5:1 C5:12 | A4:3 C5:1 C5:12 | G4:3 D5:1 D5:12 | B4:12 -:4""", 3),
    Tune(v.trumpet, """-:8 A4:3 E5:1 E5:4 | -:8 D5:3 F#5:1 F#5:4 | -:8 D5:3 F5:1 F5:4 |
                       -:8 E5:3 G5:1 G5:4 | -:8 F5:3 A5:1 A5:4 | -:8 F5:3 C6:1 C6:4 |
                       -:8 G5:3 Bb5:1 D6:4 | B5:12 -:4""", -1),
    Pad(v.strings),
    Arpeggio(v.pluck, "3453453453453453", -1),
    Bass(v.growl, "R-R-R-R-R-R-R-R- |" * 7 + "RRRRRRRRR---....", -1),
    Drums({d.soft_kick: "x...o...x...o...", d.brush: "x.oox.o.x.oox.oo"}, BRUSH_ROLL),
    Hit(d.riser, 8),
)
TRUE_CALL = """A4:6 E5:2 E5:8 | F5:4 E5:2 C5:2 A4:8 | G4:6 E5:2 E5:6 G5:2 | D5:12 -:4 |
               A4:6 E5:2 E5:8 | F5:4 G5:2 A5:2 C6:8 | D6:6 A5:2 F5:4 A5:4 | B5:8 G#5:6 -:2"""
LAST_STAND = Section(
    "Am F C G Am F Dm E",
    Tune(v.trumpet, TRUE_CALL, 1),
    Tune(v.chime, TRUE_CALL, -1, octave=1),
    Tune(v.horn, """C4:8 E4:8 | A4:8 F4:8 | E4:8 G4:8 | B4:4 G4:3 D4:1 G4:4 B4:4 |
                    C5:8 A4:8 | A4:8 F4:8 | F4:8 D4:8 | E4:14 -:2"""),
    Pad(v.strings),
    Pad(v.choir, -1, octave=1),
    Arpeggio(v.pluck, "0123450123454321"),
    Bass(v.growl, "R-RRO-RRR-RRO-RR"),
    Drums({**PROCESSION, d.tambourine: "..X...X...X...X."}, SOFT_TOMS),
    Hit(d.crash),
    Hit(d.crash, 4, -2),
    Hit(d.swell, 8),
)
RETURN = Section(
    THEME_CHORDS,
    Tune(v.blade, THEME),
    Tune(v.trumpet, THEME, -4, octave=-1),
    Arpeggio(v.organ, TOCCATA, 1, octave=1),
    Pad(v.choir, 2),
    Bass(v.guitar, "R-----R-----R--- | ................ | R-----R-----R--- | R--R--R-R--R--R-",
         -1, octave=1),
    Bass(v.growl, "R-RRR-RRR-RRO-RR"),
    Bass(v.timpani, "O-----..........", -3),
    Drums({**PROCESSION, d.anvil: "....x.......X..."}, SOFT_TOMS),
    Hit(d.crash),
)


def _galloping(name: str) -> str:
    return f"{name}:2 {name}:1 {name}:1 " * 4


def _trembling(low: str, high: str) -> str:
    return f"{high}:1 {low}:1 {low}:1 " * 4 + f"{high}:1 {low}:1 " * 2


TENSION = layer(
    Drums({
        d.kick:     "X.xxX.x.X.xxX.x.",
        d.snare:    "....X.......X... | ....X.......X.xx",
        d.hat:      "Xo.oXo.oXo.oXo.o",
        d.open_hat: "..x...x...x...x.",
    }, SNARE_RUN),
    Tune(v.pulse, "|".join(map(_galloping, "A3 A3 A3 E3 A3 A3 G3 E3".split())), 2),
)
DANGER = layer(
    Tune(v.spiccato, "|".join((
        _trembling("A4", "D5"), _trembling("A4", "A5"), _trembling("A4", "D5"),
        _trembling("B4", "E5"), _trembling("A4", "D5"), _trembling("D5", "G5"),
        _trembling("D5", "G5"), _trembling("B4", "E5"),
    ))),
    Tune(v.stab, """A3+A4:2 -:4 A3+A4:2 -:8 | -:10 A3+A4:2 -:2 A3+A4:2 | D4+A4:2 -:4 D4+A4:2 -:8 |
                    -:10 E4+B4:2 -:2 E4+B4:2 | A3+A4:2 -:4 A3+A4:2 -:8 | -:10 D4+A4:2 -:2 D4+A4:2 |
                    D4+G4:2 -:4 D4+G4:2 -:8 | E4+B4:2 -:1 E4+B4:2 -:1 E4+B4:2 -:8"""),
    Tune(v.alarm, """-:8 A5:2 D6:2 A5:2 D6:2 | -:16 | -:8 A5:2 D6:2 A5:2 D6:2 | -:16 |
                     -:8 A5:2 D6:2 A5:2 D6:2 | -:16 | G5:2 D6:2 G5:2 D6:2 G5:2 D6:2 G5:2 D6:2 |
                     B5:1 E6:1 B5:1 E6:1 B5:1 E6:1 B5:1 E6:1 -:8""", 1),
    Drums({d.low_tom: ".x.x.x...x.x.x..", d.high_tom: ".......x.......x | .....o.x..x..x.x",
           d.taiko: "......X.......X."}, TOM_RUN),
    Hit(d.crash),
    Hit(d.crash, 4),
)

SONG = Song(
    150,
    Passage(INTRO, STATEMENT, DUEL, LAMENT, RALLY, LAST_STAND, RETURN),
    {"tension": TENSION, "danger": DANGER},
)
