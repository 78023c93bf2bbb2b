"""The band that plays the music. Each distinct note is rendered once and cached."""

import math
from functools import cache
from itertools import accumulate, repeat

from instruments import snap, thump
from synth import RATE, Signal, fm, frames, glide, mix, noise, saw, sine, square

TABLE_SIZE = 8192
SINE_TABLE = [math.sin(math.tau * i / TABLE_SIZE) for i in range(TABLE_SIZE)]


@cache
def _wavetable(pitch: float, cutoff: float, hollow: float) -> list[float]:
    """One cycle of a low-passed sawtooth; hollow, from 0 to 1, turns it into a square."""
    table = [0.0] * TABLE_SIZE
    for harmonic in range(1, int(min(4 * cutoff, 11_000) / pitch) + 1):
        gain = 0.6 / harmonic / math.hypot(1, (harmonic * pitch / cutoff) ** 2)
        if harmonic % 2 == 0:
            gain *= 1 - hollow
        table = [x + gain * y for x, y in zip(table, (SINE_TABLE * harmonic)[::harmonic])]
    return table


def _play(table: list[float], pitch: float, seconds: float, wobble: float = 0) -> Signal:
    """Read a wavetable, which is far cheaper than filtering. A vibrato of wobble fades in."""
    step, count = pitch * TABLE_SIZE / RATE, frames(seconds)
    if wobble:
        turn, onset = math.tau * 5.5 / RATE, frames(0.5)
        phases = accumulate(
            step * (1 + wobble * min(i / onset, 1) * math.sin(turn * i)) for i in range(count)
        )
    else:
        phases = accumulate(repeat(step, count))
    return Signal([table[int(phase) % TABLE_SIZE] for phase in phases])


@cache
def lead(pitch: float, seconds: float, brightness: float) -> Signal:
    """A singing note with a chorus on it."""
    table, length = _wavetable(pitch, 2600 * brightness, 0.4), seconds + 0.06
    tone = _play(table, pitch, length, wobble=0.007) + 0.35 * _play(table, 1.005 * pitch, length)
    return (tone * glide(1, 0.7, 0.2)).fade(0.012, 0.09)


@cache
def chime(pitch: float) -> Signal:
    return fm(pitch, 0.7, 2, glide(0.9, 0.1, 0.1)).decay(0.003, 30)


@cache
def pad(pitch: float, seconds: float, brightness: float, detune: float) -> Signal:
    """A slow string tone that overlaps the next chord."""
    table, length = _wavetable(pitch, 1500 * brightness, 0), seconds + 0.3
    strings = _play(table, pitch, length) + 0.6 * _play(table, pitch * (1 + detune), length)
    return strings.fade(0.2, 0.45)


@cache
def pluck(pitch: float, brightness: float) -> Signal:
    tone = square(pitch, 0.24) + 0.8 * saw(1.004 * pitch, 0.24)
    return tone.lowpass(glide(5000 * brightness, 700, 0.07), 1.6).decay(0.002, 26).normalised()


@cache
def bass(pitch: float, seconds: float, brightness: float) -> Signal:
    """A plucked sawtooth, with enough bite to be heard on small speakers."""
    tone = saw(pitch, seconds).lowpass(glide(1900 * brightness, 420, 0.08), 1.6)
    return ((tone + 0.2 * sine(pitch, seconds)) * glide(1, 0.65, 0.2)).fade(0.003, 0.025)


def _cymbal(seconds: float, cutoff: float, seed: int) -> Signal:
    shimmer = mix(square(pitch, seconds) for pitch in (547, 811, 1187))
    wash = (noise(seconds, seed) + 0.25 * shimmer).highpass(cutoff).highpass(cutoff)
    return wash.lowpass(11_000).decay().normalised()


def _snare() -> Signal:
    """A crack, and a gated room that stops dead."""
    wires = noise(0.22, seed=101).bandpass(2400, 0.5).decay(0.001, 22).normalised()
    return (wires + 0.6 * thump(290, 175, 0.14)).saturate(1.5)


@cache
def drum_kit() -> dict[str, Signal]:
    """Every drum, balanced against the others."""
    kick = sine(glide(190, 50, 0.022), 0.26).decay(0.001, 26).saturate(1.6)
    return {
        "kick": 0.9 * kick + 0.15 * snap(2800, 0.012, seed=100),
        "snare": 0.7 * _snare(),
        "hat": 0.42 * _cymbal(0.07, 6000, seed=102),
        "open_hat": 0.32 * _cymbal(0.28, 5500, seed=103),
        "crash": 0.3 * _cymbal(1.9, 3500, seed=104),
        "high_tom": 0.5 * thump(260, 147, 0.3) + 0.15 * snap(1500, 0.02, seed=105),
        "low_tom": 0.55 * thump(180, 98, 0.38) + 0.15 * snap(1100, 0.02, seed=106),
    }
