"""The pitched instruments of the band."""

import math
from collections.abc import Callable
from functools import cache

from instruments import snap
from synth import Signal, mix, sine
from voice import (
    BACK_LEFT,
    BACK_RIGHT,
    DRY,
    FRONT,
    LEFT,
    RIGHT,
    STAGE,
    WIDE,
    WIDE_DRY,
    Samples,
    Seat,
    Voice,
)
from wavetable import ensemble, mellowing, read, sawtooth, shaped, struck, table

AH_FORMANTS = ((320, 160, 0.7), (700, 170, 1.0), (1120, 190, 0.6), (2750, 330, 0.3))
DRAWBARS = {1: 1.0, 2: 0.8, 3: 0.45, 4: 0.55, 6: 0.25, 8: 0.3, 12: 0.1, 16: 0.1}
KETTLE_MODES = ((1.0, 1.0), (1.5, 0.55), (1.99, 0.4), (2.44, 0.2), (2.9, 0.1))


def voice(
    level_db: float, seats: tuple[Seat, ...], release: float, early: float = 0
) -> Callable[[Callable[[float, float, int], Samples]], Voice]:
    return lambda tone: Voice(tone, level_db, seats, release, early)


def _plucked(pitch: float, seconds: float, cutoff: float, lag: float, hollow: float) -> Samples:
    bright = read(sawtooth(pitch, cutoff, hollow), pitch, seconds)
    dark = read(sawtooth(pitch, max(cutoff / 6, 1.5 * pitch), hollow), pitch, seconds)
    return mellowing(bright, dark, 0, lag)


# Singers of tunes


@voice(0, FRONT, release=0.1)
def lead(pitch: float, seconds: float, take: int) -> Samples:
    """A singing, slightly hollow note with a chorus on it."""
    tone = ensemble(sawtooth(pitch, 2500, 0.45), pitch, seconds, 0.004, 0.007, 0.012)
    return shaped(tone, 0.012, 0.2, 0.72)


@voice(0, FRONT, release=0.08)
def blade(pitch: float, seconds: float, take: int) -> Samples:
    """A hard, bright lead that bends up into each note."""
    tone = ensemble(sawtooth(pitch, 4200, 0.1), pitch, seconds, 0.007, 0.011, 0.035)
    return shaped(tone, 0.005, 0.14, 0.75)


@voice(-1, FRONT, release=0.14, early=0.01)
def flute(pitch: float, seconds: float, take: int) -> Samples:
    blown = read(sawtooth(pitch, 4 * pitch, 0.5), pitch, seconds, 0.008, 0.015)
    pure = read(sawtooth(pitch, 1.7 * pitch, 0.4), pitch, seconds, 0.008, 0.015)
    return shaped(mellowing(blown, pure, 0, 0.09), 0.04, 0.5, 0.75)


def _blown(pitch: float, seconds: float, cutoff: float, attack: float, detune: float) -> Samples:
    """Brass opens up just after it speaks, and then settles."""
    bright = ensemble(sawtooth(pitch, cutoff), pitch, seconds, detune, 0.003, 0.025)
    dark = ensemble(sawtooth(pitch, 0.4 * cutoff), pitch, seconds, detune, 0.003, 0.025)
    return shaped(mellowing(bright, dark, 2.5 * attack, 0.45), attack, 0.3, 0.8)


@voice(-4.5, BACK_LEFT, release=0.18, early=0.012)
def horn(pitch: float, seconds: float, take: int) -> Samples:
    return _blown(pitch, seconds, 900 + 2 * pitch, 0.04, 0.003)


@voice(-0.5, STAGE, release=0.11)
def trumpet(pitch: float, seconds: float, take: int) -> Samples:
    return _blown(pitch, seconds, 3200 + 2 * pitch, 0.014, 0.005)


@voice(-7, RIGHT, release=0.25, early=0.03)
def violin(pitch: float, seconds: float, take: int) -> Samples:
    tone = ensemble(sawtooth(pitch, 3400), pitch, seconds, 0.005, 0.008)
    return shaped(tone, 0.11, 0.5, 0.9)


# Struck and plucked


@voice(-3, LEFT, release=0.25)
def keys(pitch: float, seconds: float, take: int) -> Samples:
    """An electric piano: a round body, and the ping of the tine."""
    body = shaped(struck(pitch, seconds, 1, 1.8, 0.35), 0.002, 0.7)
    tine = shaped(struck(pitch, seconds, 7, 0.7, 0.04), 0.001, 0.12)
    return [x + 0.35 * y for x, y in zip(body, tine)]


@voice(-8, RIGHT, release=0.5)
def chime(pitch: float, seconds: float, take: int) -> Samples:
    return shaped(struck(pitch, seconds, 4 if pitch < 1100 else 2, 0.9, 0.12), 0.002, 0.4)


@voice(-8, LEFT, release=0.3)
def harp(pitch: float, seconds: float, take: int) -> Samples:
    return shaped(_plucked(pitch, seconds, 3200, 0.07, 0.3), 0.002, 0.25)


@voice(-7.5, RIGHT, release=0.1)
def pluck(pitch: float, seconds: float, take: int) -> Samples:
    return shaped(_plucked(pitch, seconds, 5500, 0.05, 0.6), 0.002, 0.1)


@voice(1, STAGE, release=0.7)
def timpani(pitch: float, seconds: float, take: int) -> Samples:
    modes = mix(g * sine(r * pitch, 1.3 / r).decay(0.002, 34) for r, g in KETTLE_MODES)
    return (modes + 0.7 * snap(600, 0.05, seed=110)).saturate(1.3).samples


# Holders of chords


@voice(-13.5, WIDE, release=0.35, early=0.06)
def strings(pitch: float, seconds: float, take: int) -> Samples:
    tone = ensemble(sawtooth(pitch, 2300), pitch, seconds, (0.0052, -0.0067)[take])
    return shaped(tone, 0.2, 0.5, 0.9)


@voice(-14, WIDE, release=0.45, early=0.1)
def haze(pitch: float, seconds: float, take: int) -> Samples:
    """A dark pad that stays behind everything else."""
    tone = ensemble(sawtooth(pitch, 950, 0.4), pitch, seconds, (0.004, -0.0055)[take])
    return shaped(tone, 0.35, 0.5, 0.9)


@cache
def _vowel(pitch: float) -> Samples:
    def gain(harmonic: int) -> float:
        peaks = (g / (1 + ((harmonic * pitch - at) / width) ** 2) for at, width, g in AH_FORMANTS)
        return sum(peaks) / math.sqrt(harmonic)

    return table(pitch, 4500, gain)


@voice(-14.5, WIDE, release=0.4, early=0.08)
def choir(pitch: float, seconds: float, take: int) -> Samples:
    detune, wobble = ((0.006, 0.006), (-0.008, -0.007))[take]
    return shaped(ensemble(_vowel(pitch), pitch, seconds, detune, wobble), 0.28, 0.5, 0.9)


@voice(-12.5, WIDE, release=0.12)
def organ(pitch: float, seconds: float, take: int) -> Samples:
    pipes = table(pitch, 16.5 * pitch, lambda harmonic: DRAWBARS.get(harmonic, 0))
    return shaped(ensemble(pipes, pitch, seconds, (0.0015, -0.002)[take]), 0.015, 0.1, 0.9)


@voice(-9.5, WIDE_DRY, release=0.04)
def guitar(pitch: float, seconds: float, take: int) -> Samples:
    """A power chord, overdriven as one so that its root and fifth grind together."""
    tuned = pitch * (1.002, 0.998)[take]
    root = read(sawtooth(pitch, 1500), tuned, seconds)
    fifth = read(sawtooth(pitch, 1500), (1.497, 1.502)[take] * tuned, seconds)
    driven = Signal(math.tanh(5 * (x + y)) for x, y in zip(root, fifth))
    return shaped(driven.highpass(140).lowpass(3200, 1.1).samples, 0.003, 0.12, 0.55)


# Basses


@voice(-1.5, DRY, release=0.03)
def bass(pitch: float, seconds: float, take: int) -> Samples:
    """A plucked sawtooth, with enough bite to be heard on small speakers."""
    return shaped(_plucked(pitch, seconds, 2200, 0.08, 0), 0.003, 0.2, 0.6)


@voice(-3.5, DRY, release=0.08)
def soft_bass(pitch: float, seconds: float, take: int) -> Samples:
    return shaped(read(sawtooth(pitch, 380), pitch, seconds), 0.012, 0.6, 0.55)


@voice(-1, DRY, release=0.03)
def growl(pitch: float, seconds: float, take: int) -> Samples:
    tone = _plucked(pitch, seconds, 3000, 0.11, 0.3)
    rasp = struck(pitch, seconds, 2, 4, 0.12)
    return shaped([x + 0.3 * y for x, y in zip(tone, rasp)], 0.003, 0.15, 0.7)


# The layers' own, which are short and dry so as to cut through a whole piece


@voice(-4, DRY, release=0.04)
def pulse(pitch: float, seconds: float, take: int) -> Samples:
    return shaped(_plucked(pitch, seconds, 2800, 0.035, 0.2), 0.002, 0.08)


@voice(-7, WIDE_DRY, release=0.05)
def spiccato(pitch: float, seconds: float, take: int) -> Samples:
    tone = ensemble(sawtooth(pitch, 3800), pitch, seconds, (0.009, -0.012)[take])
    return shaped(tone, 0.005, 0.07, 0.1)


@voice(-4.5, STAGE, release=0.09)
def stab(pitch: float, seconds: float, take: int) -> Samples:
    tone = ensemble(sawtooth(pitch, 4600), pitch, seconds, 0.009, 0, 0.03)
    return shaped(tone, 0.004, 0.1, 0.2)


@voice(-7, BACK_RIGHT, release=0.04)
def alarm(pitch: float, seconds: float, take: int) -> Samples:
    return shaped(read(sawtooth(pitch, 3000, 1), pitch, seconds, 0, 0.09), 0.004, 0.15, 0.6)
