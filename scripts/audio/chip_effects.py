"""Sounds of Classic mode: dry square waves and stepped noise, like an early sound chip's."""

import math
import random

from registry import effect
from synth import RATE, Curve, Signal, frames, glide, note, sequence, square

TICK = 1 / 60  # A cabinet rewrites its sound registers once a frame.
VOLUME_LEVELS = 15


def stepped(curve: Curve) -> Curve:
    """Hold each value for a tick."""
    return lambda t: curve(t // TICK * TICK)


def cycling(names: str, step: float) -> Curve:
    """Go round these notes, one every step."""
    pitches = [note(name) for name in names.split()]
    return lambda t: pitches[int(t / step) % len(pitches)]


def dying(sound: Signal, power: float = 1) -> Signal:
    """Step the volume down to nothing; a higher power drops it sooner."""
    seconds = sound.seconds
    return sound * stepped(
        lambda t: math.ceil(VOLUME_LEVELS * math.pow(1 - t / seconds, power)) / VOLUME_LEVELS
    )


def bit_noise(clock: Curve, seconds: float, seed: int) -> Signal:
    """One-bit noise, drawn afresh clock times a second."""
    source = random.Random(seed)
    samples = []
    level, phase = 1.0, 0.0
    for i in range(frames(seconds)):
        phase += clock(i / RATE) / RATE
        if phase >= 1:
            level, phase = source.choice((-1.0, 1.0)), phase % 1
        samples.append(level)
    return Signal(samples)


def beep(name: str, seconds: float) -> Signal:
    return square(note(name), seconds).fade(0.001, 0.004)


@effect(seconds=0.25, loudness_db=-23)
def chip_launch() -> Signal:
    """A chirp that climbs away on a hiss."""
    chirp = square(stepped(glide(260, 1500, 0.1)), 0.25)
    return dying(0.6 * chirp + bit_noise(stepped(glide(3000, 9000, 0.1)), 0.25, seed=100))


@effect(seconds=0.8, loudness_db=-22)
def chip_blast() -> Signal:
    """A crunch that coarsens as it dies, kept dull because many overlap."""
    return dying(bit_noise(stepped(glide(4200, 600, 0.18)), 0.8, seed=101), 1.6).lowpass(3500)


@effect(seconds=2.0, loudness_db=-21)
def chip_siren() -> Signal:
    """Three wails, each starting a tone above the last."""

    def wail(name: str) -> Signal:
        pitch = stepped(lambda t: note(name) * (1 + 0.5 * math.sin(math.pi * t / 0.8)))
        return square(pitch, 0.66).fade(0.005, 0.04)

    return sequence(map(wail, ("G4", "A4", "B4")), 0.67).lowpass(5000)


@effect(seconds=0.2, loudness_db=-24)
def chip_refused() -> Signal:
    """Two low, sour buzzes."""
    return (beep("D3", 0.07) + beep("D#3", 0.07)) + (beep("A2", 0.11) + beep("A#2", 0.11)).at(0.09)


@effect(seconds=0.45, loudness_db=-23)
def chip_low() -> Signal:
    """Three pips, each dropping a tritone."""
    pip = square(cycling("D6 G#5", 0.05), 0.1).fade(0.001, 0.004)
    return sequence([pip] * 3, 0.16)


@effect(seconds=0.04, loudness_db=-30)
def chip_tick() -> Signal:
    """A rocket is counted."""
    return dying(beep("E6", 0.04))


@effect(seconds=0.1, loudness_db=-24)
def chip_city() -> Signal:
    """A city is counted: lower and fuller than a rocket."""
    return dying(square(cycling("A4 E5", 0.05), 0.1) + 0.5 * beep("A3", 0.1), 0.5)


@effect(seconds=1.0, loudness_db=-19)
def chip_bonus() -> Signal:
    """A tune that zigzags up to a trill, over a rising bass."""
    tune = sequence((beep(name, 0.08) for name in "A4 E5 C#5 F#5 D5 G#5".split()), 0.09)
    trill = dying(square(cycling("A5 E6 C#6", 2 * TICK), 0.46), 0.7)
    bass = sequence((beep(name, 0.16) for name in "A2 D3 E3".split()), 0.18)
    return tune + 0.5 * bass + (trill + 0.5 * dying(beep("A3", 0.46))).at(0.54)


@effect(seconds=0.5, loudness_db=-30)
def chip_flier() -> Signal:
    """A low warble, in whole turns so that it keeps time when repeated."""
    return square(cycling("D4 F4 G#4 F4", 0.5 / 16), 0.5).lowpass(3000)


@effect(seconds=0.4, loudness_db=-29)
def chip_smart_bomb() -> Signal:
    """A high, nervous tumble, in whole turns like the flier's."""
    return square(cycling("F6 B5 D6 G#5", 0.4 / 16), 0.4).lowpass(5000)


@effect(seconds=4.0, loudness_db=-16)
def chip_end() -> Signal:
    """A crash that sinks into a long rumble."""
    crash = bit_noise(stepped(glide(5000, 350, 0.9)), 4.0, seed=102)
    rumble = bit_noise(stepped(glide(500, 120, 2.0)), 4.0, seed=103)
    groan = square(stepped(glide(note("A2"), note("A1"), 1.5)), 4.0)
    return dying(crash + 0.7 * rumble + 0.3 * groan, 0.9).lowpass(4000)
