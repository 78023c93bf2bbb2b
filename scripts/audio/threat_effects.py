"""Sounds of the special threats: a quiet call as each enters the sky, and what it does there."""

from instruments import blip, debris, metal, snap, thump, whoosh
from registry import effect
from synth import Signal, fm, glide, mix, note, saw, sequence, sine, square, supersaw, vibrato

# Entering the sky


@effect(seconds=0.45, loudness_db=-29)
def splitter() -> Signal:
    """One hollow note that forks into three."""
    stem = note("E5")
    prongs = mix(fm(glide(stem, note(end), 0.12), 0.34, 2, 0.6) for end in ("A4", "E5", "B5"))
    fork = fm(stem, 0.12, 2, 0.6).fade(0.01, 0.03) + 0.45 * prongs.fade(0.015, 0.24).at(0.1)
    return fork + 0.3 * whoosh(1100, 0.4, seed=40)


@effect(seconds=1.2, loudness_db=-27)
def bomber() -> Signal:
    """Two propeller engines that beat against each other as they pass."""
    left = saw(glide(note("E2") * 1.04, note("E2"), 0.8), 1.2) * vibrato(1, 31, 0.4)
    right = saw(glide(note("F2") * 1.04, note("F2"), 0.8), 1.2) * vibrato(1, 37, 0.4)
    drone = (left + 0.6 * right).saturate(2.5).lowpass(800, 1.8).highpass(150)
    return drone.fade(0.25, 0.45) + 0.2 * whoosh(500, 1.2, seed=41)


@effect(seconds=0.7, loudness_db=-30)
def satellite() -> Signal:
    """Three pure beeps from far away, each fainter than the last."""
    beep = (sine(note("A6"), 0.075) + 0.25 * sine(note("A5"), 0.075)).fade(0.004, 0.015)
    return sequence((gain * beep for gain in (1, 0.7, 0.45)), 0.19).reverb(0.5, 0.25)


@effect(seconds=0.5, loudness_db=-29)
def seeker() -> Signal:
    """A rising warble, like something sniffing about."""
    pitch = vibrato(glide(note("C5"), note("A5"), 0.25), 11, 0.16)
    return fm(pitch, 0.5, 1, 0.9).fade(0.04, 0.2)


@effect(seconds=0.5, loudness_db=-28)
def hunter() -> Signal:
    """Chirps that close up into a steady lock-on tone."""
    chirp = square(glide(note("E5"), note("E6"), 0.012), 0.032).fade(0.002, 0.012)
    lock = square(note("F6"), 0.14).fade(0.003, 0.05)
    chirps = mix(chirp.at(start) for start in (0, 0.12, 0.21, 0.275))
    return (chirps + 0.7 * lock.at(0.325)).lowpass(3800).reverb(0.2, 0.1)


@effect(seconds=0.65, loudness_db=-29)
def shielded() -> Signal:
    """A force field's throbbing hum."""
    field = fm(note("A3"), 0.65, 1, vibrato(1.4, 6, 0.6)) + 0.5 * sine(note("E4"), 0.65)
    sheen = 0.12 * (sine(note("A5"), 0.65) + sine(note("A5") + 6, 0.65))
    return (field + sheen).fade(0.12, 0.3)


@effect(seconds=0.6, loudness_db=-29)
def swarm() -> Signal:
    """Five sets of small wings, none in step with another."""
    wings = mix(
        saw(vibrato(pitch, rate, 0.045), 0.6)
        for pitch, rate in ((196, 7), (211, 11), (226, 5), (243, 13), (262, 9))
    )
    return wings.bandpass(vibrato(1900, 3, 0.3), 1.5).lowpass(5000).fade(0.1, 0.3)


# Attacking and defending


@effect(seconds=0.4, loudness_db=-24)
def split() -> Signal:
    """A casing cracks and three warheads zip out."""
    crack = snap(2600, 0.03, seed=42) + 0.5 * metal(880, 0.1) + 0.4 * debris(3000, 0.15, seed=43)
    zips = (sine(glide(2 * note(n), note(n), 0.03), 0.16).decay() for n in ("B5", "G5", "E5"))
    return (crack + 0.6 * sequence(zips, 0.055).at(0.04)).saturate(1.4).reverb(0.3, 0.15)


@effect(seconds=0.7, loudness_db=-27)
def bomb_drop() -> Signal:
    """A latch lets go and the bomb whistles down."""
    latch = 0.6 * snap(900, 0.03, seed=44) + 0.6 * metal(260, 0.12)
    whistle = sine(vibrato(glide(note("B6"), note("A4"), 1.0), 9, 0.005), 0.64).fade(0.06, 0.35)
    return latch + 0.35 * whistle.at(0.06)


@effect(seconds=0.65, loudness_db=-24)
def dive() -> Signal:
    """An engine screams up to full throttle."""
    pitch = vibrato(glide(note("A3"), note("E6"), 0.25), 43, 0.03)
    scream = supersaw(pitch, 0.62, 0.02).saturate(2).lowpass(glide(1200, 4500, 0.2), 1.5)
    return 0.6 * scream.fade(0.06, 0.25) + whoosh(glide(600, 3500, 0.25), 0.65, seed=45)


@effect(seconds=0.4, loudness_db=-22)
def deflect() -> Signal:
    """A glassy ricochet off something springy."""
    ping = fm(glide(note("E6"), note("B6"), 0.03), 0.3, 1.41, glide(1.5, 0.2, 0.05)).decay()
    spring = sine(vibrato(glide(note("A3"), note("A4"), 0.04), 28, 0.1), 0.32).decay(0.002, 30)
    return (0.6 * ping + 0.7 * spring + 0.4 * snap(4000, 0.015, seed=46)).reverb(0.35, 0.25)


@effect(seconds=0.42, loudness_db=-17.5)
def city_warning() -> Signal:
    """A hard two-tone alarm, a tritone apart so that it stands out from the music."""
    high, low = (
        square(note(name), 0.09).lowpass(4200).fade(0.003, 0.015) + 0.3 * blip(name, 0.09)
        for name in ("D#6", "A5")
    )
    return sequence([high, low] * 2, 0.095).reverb(0.15, 0.08)
