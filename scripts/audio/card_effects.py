"""Sounds of what the cards do in the sky, and of earning and buying them."""

from battery_effects import backwards
from instruments import bell, blip, brass, debris, metal, roar, snap, thump, whoosh
from registry import effect
from reward_effects import bells
from synth import Signal, fm, glide, mix, noise, note, sequence, sine, supersaw, vibrato


def tinkle(pitch: float, seconds: float) -> Signal:
    """A splinter of ice, with one overtone that is out of tune."""
    return sine(pitch, seconds).decay() + 0.4 * sine(1.53 * pitch, 0.6 * seconds).decay()


def coin(name: str, seconds: float) -> Signal:
    """A small piece of metal, struck so that its note is clear."""
    return 0.6 * sine(note(name), seconds).decay() + 0.5 * metal(note(name), 0.7 * seconds)


# Fire


@effect(seconds=0.3, loudness_db=-29)
def ignite() -> Signal:
    """A soft whoomph as a flame catches."""
    flame = noise(0.28, seed=300).lowpass(glide(350, 1900, 0.05), 1.4).highpass(160)
    return flame.decay(0.03, 22).normalised() + 0.25 * debris(3200, 0.25, seed=301).at(0.04)


@effect(seconds=1.3, loudness_db=-18.5)
def firestorm() -> Signal:
    """A wall of flame goes up, gusting and spitting."""
    wall = roar(700, 1500, 1.25, seed=302).fade(0.04, 0.1) * vibrato(1, 11, 0.25)
    gust = whoosh(glide(350, 2200, 0.2), 0.75, seed=303)
    embers = sequence((debris(3000, 0.7, seed=304 + i) for i in range(2)), 0.45)
    blaze = wall + 0.6 * gust + 0.45 * gust.at(0.35) + 0.3 * embers.at(0.1)
    return (blaze + 0.45 * thump(170, 55, 0.45)).saturate(1.8).reverb(0.7, 0.22)


# Ice


@effect(seconds=0.35, loudness_db=-30)
def chill() -> Signal:
    """A cold breath, and frost ticking down across it."""
    frost = sequence((tinkle(note(name), 0.16) for name in ("E7", "B6", "A6")), 0.05)
    return (whoosh(glide(6000, 3000, 0.12), 0.32, seed=306) + 0.4 * frost).reverb(0.3, 0.25)


@effect(seconds=0.55, loudness_db=-21.5)
def shatter() -> Signal:
    """A block of ice cracks and its pieces ring as they fall."""
    crack = snap(3600, 0.06, seed=307) + 0.4 * thump(520, 200, 0.06) + 0.7 * debris(4500, 0.4, 308)
    starts = (0, 0.01, 0.05, 0.09, 0.16, 0.21, 0.3)
    pitches = (1760, 2710, 3420, 2230, 3950, 2960, 3610)
    pieces = mix((0.5 - t) * tinkle(pitch, 0.2).at(t) for t, pitch in zip(starts, pitches))
    return (crack + pieces).saturate(1.8).reverb(0.4, 0.22)


@effect(seconds=0.2, loudness_db=-29)
def shards() -> Signal:
    """Three splinters zip outwards."""
    zips = (fm(glide(1.6 * p, p, 0.025), 0.1, 1.41, 0.5).decay() for p in (2350, 2900, 1950))
    air = whoosh(glide(4500, 2500, 0.08), 0.18, seed=309)
    return 0.6 * snap(3200, 0.02, seed=310) + 0.5 * sequence(zips, 0.03) + 0.4 * air


# Gravity


@effect(seconds=0.7, loudness_db=-26)
def vortex() -> Signal:
    """Wind that circles as it is drawn down."""
    wind = noise(0.7, seed=311).bandpass(vibrato(glide(1900, 400, 0.35), 8, 0.35), 5).normalised()
    eye = fm(vibrato(glide(note("A4"), note("A2"), 0.35), 8, 0.06), 0.7, 1, 1)
    return (wind + 0.2 * eye).fade(0.08, 0.35)


@effect(seconds=1.6, loudness_db=-17.5)
def black_hole() -> Signal:
    """A gasp, a gulp, and a groan that sinks out of hearing."""
    gasp = backwards(whoosh(glide(3500, 500, 0.12), 0.28, seed=312))
    mass = supersaw(glide(note("A3"), note("A1"), 0.35), 1.35, 0.025).saturate(3)
    groan = mass.lowpass(glide(2200, 300, 0.45), 3).highpass(90).normalised() * vibrato(1, 7, 0.35)
    wind = noise(1.3, seed=313).bandpass(vibrato(glide(3000, 250, 0.5), 7, 0.3), 4).normalised()
    well = 0.6 * thump(300, 40, 0.7) + (groan + 0.7 * wind).fade(0.02, 0.9)
    return (0.7 * gasp + well.at(0.25)).saturate(1.6).reverb(1.0, 0.3)


# Rewards


@effect(seconds=1.5, loudness_db=-16)
def evolution() -> Signal:
    """A sweep up through an arpeggio bursts into a wide A major."""
    run = sequence((brass(name, 0.12, 5000) for name in "A3 E4 A4 B4 C#5 E5".split()), 0.06)
    lift = backwards(whoosh(glide(6000, 700, 0.2), 0.4, seed=314))
    chord = 1.5 * brass("A2 A3 E4 A4 C#5 E5 A5", 1.05, 6500) + 0.45 * thump(240, 55, 0.4)
    cymbal = noise(1.0, seed=315).highpass(4500).decay()
    landing = chord + 0.2 * cymbal + 0.28 * bells("E6 A6 C#7 E7", 0.65, 0.09)
    return (0.55 * run + 0.3 * lift + landing.at(0.38)).saturate(1.4).reverb(1.0, 0.35)


@effect(seconds=0.95, loudness_db=-19)
def family_bonus() -> Signal:
    """Three notes click into place, then sound together."""
    notes = (blip(name, 0.12) + 0.3 * snap(2600, 0.015, seed=316) for name in ("C5", "E5", "G5"))
    chord = brass("C4 G4 C5 E5 G5", 0.55, 3200) + 0.35 * bells("C6 E6 G6", 0.6, 0.012)
    return (0.55 * sequence(notes, 0.09) + chord.at(0.29)).reverb(0.7, 0.3)


@effect(seconds=1.3, loudness_db=-18.5)
def goal() -> Signal:
    """A medal's jingle: two short bells, and a leap to a long one over warm brass."""
    call = bells("G5 G5", 0.2, 0.1) + 0.4 * sequence([brass("G4 D5", 0.08)] * 2, 0.1)
    ring = bell("E6", 1.0) + 0.6 * bell("C6", 1.0) + 0.9 * brass("C4 G4 E5", 0.85, 2600)
    glint = 0.25 * bells("G6 C7", 0.55, 0.1)
    return (0.8 * call + ring.at(0.22) + glint.at(0.44)).reverb(0.9, 0.35)


# Scrap and the shop


@effect(seconds=0.15, loudness_db=-31)
def scrap() -> Signal:
    """A small clink, and its bounce."""
    return 0.6 * coin("E6", 0.05) + coin("A6", 0.12).at(0.03)


@effect(seconds=0.55, loudness_db=-21)
def purchase() -> Signal:
    """A till: the drawer knocks, coins drop in, and the bell rings."""
    drawer = 0.6 * snap(1700, 0.035, seed=317) + 0.5 * thump(320, 140, 0.08)
    coins = sequence((coin(name, 0.1) for name in ("B6", "G6", "A6")), 0.03)
    ring = 0.7 * coin("A6", 0.42) + 0.5 * bell("A5", 0.4) + 0.3 * bell("E6", 0.4)
    return (drawer + 0.35 * coins.at(0.02) + ring.at(0.12)).reverb(0.4, 0.2)


@effect(seconds=0.42, loudness_db=-24)
def reroll() -> Signal:
    """A riffle of cards, and a new hand lands."""
    riffle = sequence((snap(1700 + 220 * i, 0.035, seed=318 + i) for i in range(7)), 0.033)
    air = whoosh(glide(1200, 3800, 0.12), 0.28, seed=325)
    landing = 0.5 * blip("E5", 0.12) + 0.35 * thump(320, 160, 0.07)
    return (0.8 * riffle + 0.35 * air + landing.at(0.25)).reverb(0.25, 0.15)
