"""The five pieces of music, in the notation that notation.py describes."""

from dataclasses import replace

from notation import Section, Song

# Beats

HEARTBEAT = {
    "kick": "X.....x.........",
    "hat":  "....o.......o...",
}
HALF_TIME = {
    "kick":  "X.....x...x.....",
    "snare": "........X.......",
    "hat":   "x.o.x.o.x.o.x.oo",
}
STEADY = {
    "kick":  "X.......X.x.....",
    "snare": "....X.......X...",
    "hat":   "x.o.x.o.x.o.x.o.",
}
STALKING = {
    "kick":  "X..x....X..x....",
    "snare": "............X...",
    "hat":   "xoo.xoo.xoo.xoxo",
}
FOUR_SQUARE = {
    "kick":     "X...X...X...X...",
    "snare":    "....X.......X...",
    "hat":      "o.x.o.x.o.x.o...",
    "open_hat": "..............x.",
}
DRIVING = {
    "kick":     "X...X...X...X...",
    "snare":    "....X.......X...",
    "hat":      "xo.oxo.oxo.oxo.o",
    "open_hat": "..x...x...x...x.",
}
RUNNING = {
    "kick":  "X.....x.X.x.....",
    "snare": "....X.......X..o",
    "hat":   "xoxoxoxoxoxoxoxo",
}

# Fills

TIMPANI = {
    "high_tom": "........x..x....",
    "low_tom":  "............xoXx",
}
TOM_RUN = {
    "kick":     "X...x...X.......",
    "snare":    "....X...xx......",
    "hat":      "x.o.x.o.........",
    "high_tom": "..........Xx.x..",
    "low_tom":  "............X.Xx",
}
SNARE_ROLL = {
    "kick":  "X...X...X...X...",
    "snare": "o.o.o.o.ooooxxxX",
}

# Title: a rising fifth calls over open chords, and the B section answers from an octave above.

TITLE_A = Section(
    chords="Am F C G Am F Dm Em",
    melody="""A4:6 E5:2 E5:8 | F5:4 E5:2 C5:2 A4:8 | G4:6 E5:2 E5:6 G5:2 | D5:12 -:4 |
              A4:6 E5:2 E5:8 | F5:4 G5:2 A5:2 C5:8 | D5:6 E5:2 F5:4 A5:4 | G5:4 E5:10 -:2""",
    bass="R-----R-------5-",
    arpeggio="0.2.3.4.5.4.3.2.",
    beat=HEARTBEAT,
    fill=TIMPANI,
)
TITLE_B = Section(
    chords="F G C Am F G Esus E",
    melody="""A5:6 G5:2 A5:4 C6:4 | B5:6 A5:2 G5:4 D5:4 | G5:6 F5:2 G5:4 C6:4 | A5:6 G5:2 E5:8 |
              A5:6 G5:2 A5:4 C6:4 | D6:6 C6:2 B5:4 G5:4 | A5:8 B5:8 | G#5:8 E5:4 B4:4""",
    bass="R-R-R-R-R-R-R-O-",
    arpeggio="0.2.3.2.4.2.3.21",
    beat=HALF_TIME,
    fill=TOM_RUN,
    doubled=True,
)

# Dusk: an easy, syncopated tune over a falling bass.

DUSK_A = Section(
    chords="Am G Fmaj7 G Am G F Em",
    melody="""E5:3 C5:3 A4:4 -:2 C5:2 E5:2 | D5:3 B4:3 G4:8 -:2 |
              C5:3 A4:3 F4:4 -:2 A4:2 C5:2 | B4:6 C5:2 D5:6 -:2 |
              E5:3 C5:3 A4:4 -:2 C5:2 E5:2 | G5:3 E5:3 D5:8 -:2 |
              C5:3 D5:3 C5:2 A4:4 C5:4     | B4:12 -:4""",
    bass="R-R-R-R-R-R-R-O-",
    arpeggio="..3...2...3..2.1",
    beat=STEADY,
    fill=TOM_RUN,
)
DUSK_B = Section(
    chords="Dm Am F C Dm Am F G",
    melody="""-:2 D5:2 E5:2 F5:2 A5:8 | G5:4 E5:4 C5:8 | -:2 C5:2 D5:2 F5:2 A5:6 G5:2 | E5:12 -:4 |
              -:2 D5:2 E5:2 F5:2 A5:8 | C6:4 B5:4 A5:4 E5:4 | F5:6 G5:2 A5:8 | G5:8 D5:8""",
    bass="R-O-R-O-R-O-R-O-",
    arpeggio="0.1.2.3.4.3.2.1.",
    beat=FOUR_SQUARE,
    fill=TOM_RUN,
    doubled=True,
)
DUSK_BREAK = Section(
    chords="Am Fmaj7 Dm Em",
    melody="A4:12 -:4 | -:16 | -:8 F4:4 A4:4 | B4:8 -:8",
    bass="R-----R-R-----O-",
    arpeggio="5..4..3.5..4..2.",
    beat=HALF_TIME,
    fill=TIMPANI,
)

# Night: semitones creep about above a restless arpeggio.

NIGHT_A = Section(
    chords="Am Am F E Am Am Bb E",
    melody="""E5:6 F5:2 E5:6 -:2 | -:2 A4:2 B4:2 C5:2 B4:4 A4:4 | C5:6 D5:2 C5:4 A4:4 | B4:12 -:4 |
              E5:6 F5:2 E5:6 -:2 | -:2 A4:2 C5:2 E5:2 A5:4 G5:4 |
              F5:6 D5:2 A#4:8 | B4:6 G#4:8 -:2""",
    bass="R-.RR-.RR-.RR-O-",
    arpeggio="0230240230240532",
    beat=STALKING,
    fill=TIMPANI,
)
NIGHT_B = Section(
    chords="Dm Am Bb F Dm Am Esus E",
    melody="""A5:3 F5:3 D5:2 A5:4 G5:2 F5:2 | E5:12 -:4 |
              F5:3 D5:3 A#4:2 F5:4 E5:2 D5:2 | C5:12 -:4 |
              A5:3 F5:3 D5:2 A5:4 B5:4 | C6:6 B5:2 A5:8 | B5:6 A5:2 E5:8 | G#5:8 F5:4 E5:4""",
    bass="R-RRR-RRR-RRR-OR",
    arpeggio="5320532053204321",
    beat=FOUR_SQUARE,
    fill=TOM_RUN,
    doubled=True,
)
NIGHT_BREAK = Section(
    chords="Am Fmaj7 Am Fmaj7 Dm Bb Esus E",
    melody="""A4:12 -:4 | -:16 | -:8 E4:4 F4:4 | E4:12 -:4 |
              -:8 A4:4 F4:4 | D4:12 -:4 | E4:16 | -:16""",
    bass="R--R----R--R--O-",
    arpeggio="0235023502450243",
    beat=HALF_TIME,
    fill=SNARE_ROLL,
)

# Storm: a hammered riff over a galloping bass, then long notes that ride above it.

STORM_A = Section(
    chords="Am Am C Dm Am Am F E",
    melody="""A4:2 A4:1 C5:3 A4:2 E5:3 D5:3 C5:2 | D5:2 E5:4 A4:6 -:2 G4:2 |
              G4:2 G4:1 C5:3 G4:2 E5:3 D5:3 C5:2 | E5:2 F5:4 D5:6 -:4 |
              A4:2 A4:1 C5:3 A4:2 E5:3 D5:3 C5:2 | D5:2 E5:4 A5:6 -:2 G5:2 |
              F5:3 E5:3 C5:2 F5:3 E5:3 C5:2      | B4:3 G#4:3 B4:2 E5:6 -:2""",
    bass="R-RRR-RRR-RRO-RR",
    arpeggio="..3...3...3..4.3",
    beat=FOUR_SQUARE,
    fill=TOM_RUN,
)
STORM_B = Section(
    chords="F G Em Am Dm G Esus E",
    melody="""A5:12 G5:2 A5:2 | B5:6 G5:6 D5:4 | G5:12 E5:2 G5:2 | A5:6 E5:6 C5:4 |
              F5:6 A5:6 D6:4  | B5:6 G5:6 B5:4 | A5:12 B5:4      | G#5:6 E5:6 B4:4""",
    bass="RRORRRORRRORRRO5",
    arpeggio="0123012301234321",
    beat=DRIVING,
    fill=SNARE_ROLL,
    doubled=True,
)
STORM_A_AGAIN = replace(STORM_A, arpeggio="3203203203204232", beat=DRIVING, fill=SNARE_ROLL)

# Dawn: the tune keeps climbing, and the B section turns the title's call to the major.

DAWN_A = Section(
    chords="Am F C G Am F Dm G",
    melody="""A4:2 B4:2 C5:2 E5:4 C5:2 E5:4 | F5:6 E5:2 C5:6 -:2 |
              C5:2 D5:2 E5:2 G5:4 E5:2 G5:4 | G5:6 E5:2 D5:6 -:2 |
              A4:2 B4:2 C5:2 E5:4 C5:2 E5:4 | F5:6 G5:2 A5:6 -:2 |
              A5:4 F5:2 D5:4 E5:2 F5:4      | G5:12 -:4""",
    bass="R-O-R-O-R-O-R-OO",
    arpeggio="0232023202320243",
    beat=RUNNING,
    fill=TOM_RUN,
)
DAWN_B = Section(
    chords="C G Am F C G F G",
    melody="""C5:6 G5:2 G5:8 | B5:4 A5:2 G5:2 D5:8 | E5:6 A5:2 A5:6 B5:2 | C6:6 A5:6 F5:4 |
              C5:6 G5:2 G5:8 | B5:4 C6:2 D6:6 B5:4 | C6:6 A5:6 C6:4      | D6:6 B5:8 -:2""",
    bass="R-RRO-RRR-RRO-RR",
    arpeggio="0123450123454321",
    beat=DRIVING,
    fill=TOM_RUN,
    doubled=True,
)
DAWN_CLIMB = Section(
    chords="Dm Em F G",
    melody="F4:6 A4:6 D5:4 | G4:6 B4:6 E5:4 | A4:6 C5:6 F5:4 | B4:6 D5:6 G5:4",
    bass="R--R--R-R--R--R-",
    arpeggio="3453453453453453",
    beat=HALF_TIME,
    fill=SNARE_ROLL,
)

SONGS = {
    "title": Song(84, brightness=0.9, pump=0.1, sections=(TITLE_A, TITLE_B)),
    "dusk": Song(100, brightness=0.8, pump=0.3, sections=(DUSK_A, DUSK_B, DUSK_BREAK)),
    "night": Song(112, brightness=0.7, pump=0.35, sections=(NIGHT_A, NIGHT_B, NIGHT_BREAK)),
    "storm": Song(126, brightness=1.15, pump=0.5, sections=(STORM_A, STORM_B, STORM_A_AGAIN)),
    "dawn": Song(138, brightness=1.3, pump=0.45, sections=(DAWN_A, DAWN_B, DAWN_CLIMB, DAWN_B)),
}
