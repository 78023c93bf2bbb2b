"""Sounds of enemies with a trick of their own: using it, and dying of it."""

from battery_effects import arc, wing
from boss_effects import horn
from instruments import debris, metal, roar, snap, thump, whoosh
from registry import effect
from synth import Signal, fm, glide, mix, noise, note, sequence, sine, supersaw, vibrato

# Arriving and using their tricks


@effect(seconds=0.6, loudness_db=-29)
def spectre() -> Signal:
    """A breathy moan that slips out of phase with itself."""
    pitch = vibrato(glide(note("D#6"), note("A4"), 0.35), 6, 0.025)
    moan = sine(pitch, 0.48) + 0.7 * sine(lambda t: pitch(t) + 13, 0.48)
    breath = noise(0.48, seed=400).bandpass(lambda t: 2 * pitch(t), 6).normalised()
    return (0.4 * moan + 0.7 * breath).fade(0.15, 0.28).reverb(0.5, 0.4)


@effect(seconds=0.55, loudness_db=-27)
def warden() -> Signal:
    """One round pulse, and the ring of the shield that it spreads."""
    pulse = fm(glide(note("A2"), note("E4"), 0.04), 0.45, 1, glide(3, 0.4, 0.1)).decay(0.02, 22)
    ring = (sine(note("B5"), 0.42) + sine(note("B5") + 9, 0.42)).fade(0.06, 0.34)
    return (pulse + 0.09 * ring.at(0.05)).reverb(0.4, 0.25)


@effect(seconds=0.75, loudness_db=-21)
def elite() -> Signal:
    """A struck plate and a low horn on a tritone."""
    strike = 0.45 * thump(200, 55, 0.3) + 0.35 * metal(note("D#4"), 0.6)
    return (strike + horn("A2 D#3 A3", 0.55) * vibrato(1, 21, 0.25)).reverb(0.55, 0.28)


@effect(seconds=0.95, loudness_db=-23)
def hive_opens() -> Signal:
    """A hatch unlocks and grinds open on a rising buzz."""
    latch = 0.6 * snap(1200, 0.04, seed=401) + 0.6 * metal(196, 0.3) + 0.4 * thump(220, 80, 0.15)
    hinge = supersaw(glide(45, 90, 0.2), 0.36).bandpass(glide(500, 1100, 0.2), 4).normalised()
    brood = mix(
        wing(glide(0.75 * pitch, pitch, 0.25), 0.7, flutter)
        for pitch, flutter in ((165, 7), (181, 11), (196, 5), (219, 13))
    )
    buzz = brood.lowpass(glide(600, 4000, 0.2)).fade(0.2, 0.35).normalised()
    return (latch + 0.5 * hinge.fade(0.04, 0.15).at(0.05) + buzz.at(0.2)).reverb(0.4, 0.18)


@effect(seconds=0.32, loudness_db=-28)
def mirage_jump() -> Signal:
    """It zips up to nothing, and drops back in somewhere else."""
    out = fm(glide(note("A4"), note("A7"), 0.07), 0.09, 0.5, 1.2).fade(0.03, 0.02)
    back = fm(glide(note("A7"), note("E5"), 0.02), 0.12, 0.5, 1.2).decay(0.003, 24)
    return (0.7 * out + back.at(0.125) + 0.3 * back.at(0.19)).lowpass(5000).reverb(0.25, 0.25)


# Dying


@effect(seconds=1.9, loudness_db=-15)
def tanker() -> Signal:
    """A tank ruptures, and its fuel goes up in a long, rolling fireball."""
    rupture = snap(1900, 0.06, seed=402) + 0.7 * metal(131, 0.9) + 0.6 * thump(280, 70, 0.25)
    vapour = whoosh(glide(400, 2800, 0.12), 0.4, seed=403)
    fireball = thump(190, 40, 1.0) + 1.5 * roar(4200, 300, 1.78, seed=404) * vibrato(1, 9, 0.2)
    billow = 0.7 * roar(1800, 350, 1.3, seed=405).fade(0.08, 0.1) + 0.3 * debris(2400, 1.3, 406)
    fuel = 0.6 * vapour + fireball.at(0.11) + billow.at(0.5)
    return (rupture + fuel).saturate(2.8).reverb(1.2, 0.3)


@effect(seconds=0.26, loudness_db=-25)
def puffball() -> Signal:
    """A wet pop, a squelch and two drips."""
    pop = sine(glide(220, 900, 0.025), 0.08).decay(0.002, 26) + 0.4 * snap(1200, 0.015, seed=407)
    slime = noise(0.2, seed=408).bandpass(vibrato(glide(2400, 600, 0.06), 38, 0.3), 5)
    drips = sequence((sine(glide(p, 2 * p, 0.025), 0.05).decay(0.003) for p in (620, 810)), 0.065)
    squelch = slime.decay(0.004, 24).normalised()
    return (pop + 0.6 * squelch + 0.3 * drips.at(0.09)).reverb(0.15, 0.1)


@effect(seconds=1.2, loudness_db=-17)
def backfire() -> Signal:
    """A charging whine overloads, bursts, and drains away in sparks."""
    whine = supersaw(vibrato(glide(note("A4"), note("A6"), 0.08), 45, 0.06), 0.15).lowpass(5000)
    burst = snap(2600, 0.05, seed=409) + 0.8 * thump(280, 55, 0.45) + roar(5500, 450, 0.95, 410)
    drain = fm(glide(note("A6"), note("A2"), 0.2), 0.85, 0.5, 2).decay(0.005, 26)
    sparks = arc(glide(180, 45, 0.3), 0.9, seed=411).decay(0.01, 20) * vibrato(1, 13, 0.8)
    wreck = burst + 0.45 * drain + 0.3 * sparks.at(0.08)
    return (0.5 * whine.fade(0.02, 0.01) + wreck.at(0.13)).saturate(2.2).reverb(0.7, 0.25)


@effect(seconds=0.55, loudness_db=-22)
def rock_break() -> Signal:
    """A dry crack, chunks knocking together, and gravel."""
    crack = snap(1500, 0.05, seed=413) + 0.6 * thump(240, 80, 0.16)
    chunks = mix(
        (0.9 - 2 * start) * snap(centre, 0.07, seed=414 + i).at(start)
        for i, (start, centre) in enumerate(((0.04, 600), (0.1, 950), (0.19, 480), (0.27, 760)))
    )
    gravel = 0.8 * debris(750, 0.5, seed=418) + 0.35 * debris(2100, 0.45, seed=419).at(0.04)
    return (crack + chunks + gravel).saturate(2.2).reverb(0.25, 0.1)
