"""Oscillators and envelopes for the band: a table is far cheaper to read than a filter to run."""

import math
from collections.abc import Callable
from functools import cache
from itertools import accumulate, chain, repeat
from operator import mul

from synth import RATE, frames
from voice import Samples

SIZE = 4096
MASK = SIZE - 1
SINE = [math.sin(math.tau * i / SIZE) for i in range(SIZE)]
HIGHEST_PARTIAL = 12_000
VIBRATO_RATE = 5.4


def table(pitch: float, top: float, gain: Callable[[int], float]) -> Samples:
    """One cycle with each harmonic below the frequency top at its gain."""
    cycle = [0.0] * SIZE
    for harmonic in range(1, max(int(min(top, HIGHEST_PARTIAL) / pitch), 1) + 1):
        level = gain(harmonic)
        cycle = [x + level * y for x, y in zip(cycle, _harmonic(harmonic))]
    return cycle


@cache
def _harmonic(number: int) -> Samples:
    return (SINE * number)[::number]


@cache
def sawtooth(pitch: float, cutoff: float, hollow: float = 0) -> Samples:
    """A low-passed sawtooth; hollow, from 0 to 1, turns it into a square."""

    def gain(harmonic: int) -> float:
        rolled_off = 0.6 / harmonic / math.hypot(1, (harmonic * pitch / cutoff) ** 2)
        return rolled_off if harmonic % 2 else rolled_off * (1 - hollow)

    return table(pitch, 4 * cutoff, gain)


def read(
    cycle: Samples, pitch: float, seconds: float, wobble: float = 0, scoop: float = 0
) -> list[float]:
    """Play a table. It starts flat by the fraction scoop, and a vibrato of wobble fades in."""
    step, count = pitch * SIZE / RATE, frames(seconds)
    if wobble or scoop:
        clock = _bent_clock(math.ceil(seconds), wobble, scoop)
        return [cycle[int(step * tick) & MASK] for tick in clock[:count]]
    return [cycle[int(step * tick) & MASK] for tick in range(count)]


@cache
def _bent_clock(seconds: int, wobble: float, scoop: float) -> Samples:
    def speed(t: float) -> float:
        vibrato = wobble * min(t / 0.5, 1) * math.sin(math.tau * VIBRATO_RATE * t)
        return 1 + vibrato - scoop * math.exp(-t / 0.025)

    return list(accumulate(speed(i / RATE) for i in range(frames(seconds))))


def ensemble(
    cycle: Samples, pitch: float, seconds: float, detune: float, wobble: float = 0, scoop: float = 0
) -> list[float]:
    """Three players: one in tune, and two quieter ones either side by about the fraction detune."""
    sharp = read(_turned(cycle, 1100), pitch * (1 + detune), seconds)
    flat = read(_turned(cycle, 2500), pitch * (1 - 0.73 * detune), seconds)
    true = read(cycle, pitch, seconds, wobble, scoop)
    return [x + 0.4 * (y + z) for x, y, z in zip(true, sharp, flat)]


def _turned(cycle: Samples, places: int) -> Samples:
    return [*cycle[places:], *cycle[:places]]


def struck(pitch: float, seconds: float, ratio: float, index: float, lag: float) -> list[float]:
    """Two-operator FM whose brightness dies away with the time constant lag."""
    step, depth = pitch * SIZE / RATE, index * SIZE / math.tau
    bends = shaped(read(SINE, ratio * pitch, seconds), 0, lag, 0.15)
    return [SINE[int(step * tick + depth * bend) & MASK] for tick, bend in enumerate(bends)]


def shaped(sound: Samples, attack: float, lag: float, sustain: float = 0) -> list[float]:
    """Rise over attack, then fall towards sustain with the time constant lag."""
    return list(map(mul, sound, chain(_envelope(attack, lag, sustain), repeat(sustain))))


def mellowing(bright: Samples, dark: Samples, attack: float, lag: float) -> list[float]:
    """Move from one timbre to another, as a closing filter would."""
    blend = chain(_envelope(attack, lag, 0), repeat(0.0))
    return [y + share * (x - y) for x, y, share in zip(bright, dark, blend)]


@cache
def _envelope(attack: float, lag: float, sustain: float) -> Samples:
    rise = [math.sin(math.pi / 2 * i / frames(attack)) ** 2 for i in range(frames(attack))]
    fall = (math.exp(-i / frames(lag)) for i in range(frames(8 * lag)))
    return rise + [sustain + (1 - sustain) * x for x in fall]


def released(sound: Samples, held: int, release: float) -> list[float]:
    """Let go of a note after held samples."""
    return [*sound[:held], *map(mul, sound[held:], _release(release))]


@cache
def _release(seconds: float) -> Samples:
    count = frames(seconds)
    return [(1 - i / count) ** 2 for i in range(count)]
