"""Sounds of a boss: its arrival, its attacks and its end."""

import math

from instruments import bell, brass, debris, metal, roar, snap, thump, whoosh
from registry import effect
from synth import Signal, fm, glide, mix, noise, note, saw, sequence, sine, supersaw, vibrato


def horn(names: str, seconds: float) -> Signal:
    """A huge, overdriven horn that scoops up to its chord."""
    pitches = (note(name) for name in names.split())
    reeds = mix(supersaw(glide(0.9 * pitch, pitch, 0.06), seconds, 0.008) for pitch in pitches)
    blown = reeds.saturate(3).lowpass(glide(350, 1700, 0.15), 2).highpass(90)
    return blown.fade(0.04, 0.4 * seconds).normalised()


@effect(seconds=1.5, loudness_db=-20)
def charge() -> Signal:
    """A whine that climbs three octaves, pulsing ever faster, and is loudest at the end."""
    seconds = 1.5

    def pitch(t: float) -> float:
        return note("A2") * math.pow(8, t / seconds)

    def swell(t: float) -> float:
        pulse = 1 + 0.45 * math.sin(math.tau * (5 * t + 7 * t * t))
        return pulse * (0.25 + 0.75 * (t / seconds) ** 2)

    coil = supersaw(pitch, seconds).lowpass(lambda t: 600 + 4 * pitch(t), 2.5)
    static = noise(seconds, seed=50).bandpass(lambda t: 6 * pitch(t), 4)
    return ((coil + 0.6 * static) * swell).fade(0.03, 0.02)


@effect(seconds=1.0, loudness_db=-17)
def beam() -> Signal:
    """A zap that settles into a searing buzz."""
    zap = fm(glide(4200, note("A3"), 0.05), 0.3, 0.5, 2).decay(0.001, 24)
    rays = saw(note("A2"), 0.85) + saw(note("A2") + 2, 0.85) + fm(note("E5"), 0.85, 1.01, 3)
    burn = rays.saturate(3).bandpass(glide(3600, 800, 0.4), 1.2) * vibrato(1, 55, 0.4)
    strike = 0.6 * snap(3500, 0.04, seed=51) + 0.5 * thump(260, 55, 0.3)
    sizzle = 0.25 * debris(4200, 0.8, seed=52)
    return (zap + strike + burn.fade(0.01, 0.45) + sizzle).saturate(1.6).reverb(0.5, 0.2)


@effect(seconds=2.5, loudness_db=-15.5)
def boss_arrives() -> Signal:
    """A war horn leans a semitone above the tonic, then settles on it."""
    first = 0.85 * horn("A#1 A#2 F3", 0.75) + 0.4 * thump(170, 50, 0.5)
    second = horn("A1 A2 E3 A3", 1.7) + 0.4 * thump(170, 45, 0.8) + 0.2 * metal(147, 1.6)
    return (first + second.at(0.7)).reverb(1.3, 0.35)


@effect(seconds=1.4, loudness_db=-16.5)
def boss_phase() -> Signal:
    """Armour falls away and the thing beneath it snarls upwards."""
    plates = sequence((metal(233, 0.6), 0.7 * metal(349, 0.4), 0.5 * metal(175, 0.6)), 0.09)
    burst = snap(1800, 0.05, seed=53) + 0.6 * thump(250, 55, 0.4) + 0.5 * roar(3500, 500, 0.5, 54)
    throat = supersaw(glide(note("A1"), note("D#3"), 0.3), 1.0, 0.02).saturate(3)
    snarl = throat.lowpass(glide(500, 2600, 0.4), 3).highpass(140) * vibrato(0.5, 19, 0.5)
    return (plates + burst + snarl.fade(0.15, 0.35).at(0.25)).saturate(1.8).reverb(0.8, 0.25)


@effect(seconds=3.0, loudness_db=-14)
def boss_lost() -> Signal:
    """A chain of bursts, a gasp, and one last blast with a bright chord inside it."""
    chain = mix(
        (0.6 * snap(2000, 0.04, 55 + i) + roar(2400 + 600 * i, 500, 0.4, 60 + i)).at(start)
        for i, start in enumerate((0, 0.22, 0.39, 0.52, 0.62))
    )
    wail = sine(vibrato(glide(note("E6"), note("A3"), 0.6), 13, 0.06), 0.95).fade(0.02, 0.2)
    gasp = Signal(reversed(whoosh(2500, 0.35, seed=65).samples)).at(0.65)
    blast = snap(1400, 0.09, seed=66) + thump(230, 42, 1.1) + 1.3 * roar(6500, 350, 2.0, seed=67)
    glow = 0.7 * brass("A3 E4 A4 E5", 1.8) + 0.3 * bell("A5", 1.8)
    finale = blast + glow + 0.4 * debris(1800, 1.9, seed=68)
    return (0.6 * chain + 0.2 * wail + 0.3 * gasp + finale.at(1.0)).saturate(2.6).reverb(1.4, 0.3)


@effect(seconds=3.0, loudness_db=-15)
def boss_breaks() -> Signal:
    """Girders groan and tear, and blasts run through the hull as it falls."""

    def groan(start: float, end: float, seconds: float) -> Signal:
        # Metal under strain sticks and slips, which a slow sawtooth through resonances imitates.
        slips = saw(vibrato(glide(start, end, seconds / 2), 6.3, 0.05), seconds)
        modes = (slips.bandpass(glide(at, 0.65 * at, seconds), 14) for at in (410, 690, 1130, 1870))
        return mix(modes).saturate(2.5).fade(0.15, 0.4 * seconds)

    def burst(index: int) -> Signal:
        fire = roar(4200 - 300 * index, 380, 0.55, seed=540 + index)
        plate = metal((311, 196, 415, 233)[index % 4], 0.4)
        return 0.5 * snap(1800, 0.04, 550 + index) + 0.6 * thump(240, 55, 0.3) + fire + 0.35 * plate

    starts = (0, 0.38, 0.62, 1.05, 1.27, 1.62, 1.8, 1.96)
    blasts = mix(((0.7 if i % 2 else 1) * burst(i)).at(start) for i, start in enumerate(starts))
    hull = groan(95, 48, 1.4).at(0.1) + groan(130, 36, 1.7).at(1.1)
    engine = supersaw(glide(note("A4"), note("A1"), 1.6), 2.7, 0.02).lowpass(1400).fade(0.3, 0.8)
    last = thump(190, 40, 0.8) + 1.2 * roar(3000, 260, 0.85, 560) + 0.4 * debris(1300, 0.85, 561)
    wreck = blasts + 0.45 * hull + 0.22 * engine + last.at(2.15)
    return wreck.saturate(2.2).reverb(1.1, 0.28)
