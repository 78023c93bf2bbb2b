"""The band's percussion. A drum has one sound, whatever the pitch and length asked of it."""

import math
from collections.abc import Callable
from functools import cache

from instruments import debris, metal, roar, snap, thump
from synth import Signal, glide, mix, noise, sequence, sine, square
from voice import BACK_LEFT, BACK_RIGHT, DRY, STAGE, WIDE, Seat, Voice

RING = 4.0  # No drum lasts longer, so none is cut short.
SWELL_SECONDS = 1.5
RISER_SECONDS = 3.0


def drum(
    level_db: float, seats: tuple[Seat, ...], early: float = 0
) -> Callable[[Callable[[int], Signal]], Voice]:
    def register(sound: Callable[[int], Signal]) -> Voice:
        cached = cache(sound)
        return Voice(lambda _, __, take: cached(take).samples, level_db, seats, RING, early)

    return register


def _cymbal(seconds: float, cutoff: float, seed: int) -> Signal:
    shimmer = mix(square(pitch, seconds) for pitch in (547, 811, 1187))
    wash = (noise(seconds, seed) + 0.25 * shimmer).highpass(cutoff).highpass(cutoff)
    return wash.lowpass(11_000).decay().normalised()


def _kick_tone() -> Signal:
    """Both kicks share this, so that a layer's adds to the piece's and cannot cancel it."""
    return sine(glide(190, 52, 0.022), 0.24).decay(0.001, 26)


def _tom(pitch: float, seconds: float, seed: int) -> Signal:
    skin = sine(glide(1.7 * pitch, pitch, 0.04), seconds).decay(0.001, 34).saturate(1.8)
    return skin + 0.4 * snap(9 * pitch, 0.05, seed)


# Light percussion


@drum(-1.5, DRY)
def soft_kick(take: int) -> Signal:
    return _kick_tone()


@drum(-12.5, BACK_LEFT)
def rim(take: int) -> Signal:
    return metal(480, 0.06) + 0.7 * snap(2100, 0.03, seed=111)


@drum(-16, BACK_RIGHT, early=0.006)
def shaker(take: int) -> Signal:
    return noise(0.09, seed=112).bandpass(7000, 1.2).highpass(4000).decay(0.012, 30)


@drum(-9, STAGE)
def brush(take: int) -> Signal:
    return noise(0.2, seed=113).bandpass(2800, 0.6).decay(0.003, 32) + 0.15 * thump(260, 180, 0.1)


@drum(-14.5, BACK_RIGHT)
def tambourine(take: int) -> Signal:
    jingles = mix(noise(0.17, 114 + i).bandpass(at, 14) for i, at in enumerate((5300, 7400, 9300)))
    return jingles.decay(0.002, 32)


# The kit


@drum(2, DRY)
def kick(take: int) -> Signal:
    return _kick_tone().saturate(1.8) + 0.25 * snap(2800, 0.014, seed=100)


@drum(-0.5, STAGE)
def snare(take: int) -> Signal:
    wires = noise(0.24, seed=101).bandpass(2400, 0.5).decay(0.001, 22).normalised()
    return (wires + 0.6 * thump(290, 185, 0.15)).saturate(2)


@drum(-7, BACK_LEFT)
def clap(take: int) -> Signal:
    hands = (snap(1300, seconds, 117 + i) for i, seconds in enumerate((0.03, 0.03, 0.2)))
    return sequence(hands, 0.009).saturate(1.5)


@drum(-14, BACK_RIGHT)
def hat(take: int) -> Signal:
    return _cymbal(0.08, 6000, seed=102)


@drum(-12.5, BACK_RIGHT)
def open_hat(take: int) -> Signal:
    return _cymbal(0.28, 5500, seed=103)


@drum(-2, BACK_LEFT)
def high_tom(take: int) -> Signal:
    return _tom(165, 0.28, seed=105)


@drum(-1, BACK_RIGHT)
def low_tom(take: int) -> Signal:
    return _tom(110, 0.36, seed=106)


@drum(1, STAGE)
def taiko(take: int) -> Signal:
    return _tom(73, 0.55, seed=120) + 0.45 * roar(1200, 250, 0.35, seed=121)


@drum(-11, BACK_LEFT)
def anvil(take: int) -> Signal:
    return metal(880, 0.3) + 0.6 * snap(3800, 0.03, seed=122)


# Transitions


@drum(-14, WIDE)
def crash(take: int) -> Signal:
    return _cymbal(2.4, 3200, seed=123 + take)


@drum(-16, WIDE, early=SWELL_SECONDS)
def swell(take: int) -> Signal:
    """A cymbal played backwards, which ends on its beat."""
    return Signal(reversed(_cymbal(SWELL_SECONDS, 2800, 125 + take).samples)).fade(0.1, 0.02)


@drum(-13, WIDE, early=RISER_SECONDS)
def riser(take: int) -> Signal:
    """Wind that climbs to its beat."""
    wind = noise(RISER_SECONDS, 127 + take).bandpass(lambda t: 350 * math.exp(t), 3)
    return wind.fade(0.9 * RISER_SECONDS, 0.03)


@drum(-7, WIDE)
def thunder(take: int) -> Signal:
    """Far off and dull, so that it is not taken for a blast in the game."""
    rumble = noise(3.6, 129 + take).lowpass(glide(600, 130, 0.9)).highpass(50).normalised()
    return (rumble + 0.3 * debris(350, 3.0, 131 + take)).decay(0.15, 20)
