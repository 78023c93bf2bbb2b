"""A small mono synthesiser: make a Signal, shape it, and add it to others.

    thump = sine(glide(220, 55, 0.03), 0.4).decay().saturate(2)
    hiss = noise(0.2, seed=1).highpass(3000).decay()
    (thump + 0.3 * hiss.at(0.01)).reverb(0.5, 0.2).write(Path("drum.wav"))

Times are in seconds, frequencies in hertz, and full scale is 1.
"""

from __future__ import annotations

import math
import random
import struct
import wave
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, zip_longest
from pathlib import Path

RATE = 44_100

Curve = Callable[[float], float]
"""A value that changes with time."""
Control = float | Curve


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def from_db(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def to_db(amplitude: float) -> float:
    return 20 * math.log10(amplitude)


def note(name: str) -> float:
    """The frequency of a note such as "A4" or "G#5"."""
    semitone = "C D EF G A B".index(name[0]) + name.count("#")
    return 440 * math.pow(2, int(name[-1]) - 4 + (semitone - 9) / 12)


def glide(start: float, end: float, lag: float) -> Curve:
    """Move from start towards end, covering 63% of the interval left every lag."""
    return lambda t: end * math.pow(start / end, math.exp(-t / lag))


def vibrato(centre: Control, rate: float, depth: float) -> Curve:
    """Swing around centre by the fraction depth."""
    curve = _curve(centre)
    return lambda t: curve(t) * (1 + depth * math.sin(math.tau * rate * t))


def _curve(control: Control) -> Curve:
    if callable(control):
        return control
    constant = control
    return lambda _: constant


def _sample(control: Control, count: int) -> Iterator[float]:
    curve = _curve(control)
    return (curve(i / RATE) for i in range(count))


def _ease(fraction: float) -> float:
    return 1.0 if fraction >= 1 else 0.5 - 0.5 * math.cos(math.pi * fraction)


class Signal:
    """A run of samples. Every operation returns a new signal."""

    def __init__(self, samples: Iterable[float] = ()) -> None:
        self.samples = tuple(samples)

    def __len__(self) -> int:
        return len(self.samples)

    def __iter__(self) -> Iterator[float]:
        return iter(self.samples)

    @property
    def seconds(self) -> float:
        return len(self) / RATE

    @property
    def peak(self) -> float:
        return max((abs(x) for x in self), default=0.0)

    @property
    def loudness(self) -> float:
        """RMS of the loudest 100 ms, ignoring bass that small speakers lose."""
        window = frames(0.1)
        energy = [0.0] * window + list(accumulate(x * x for x in self.highpass(200)))
        return math.sqrt(max(b - a for a, b in zip(energy, energy[window:])) / window)

    # Mixing

    def __add__(self, other: Signal) -> Signal:
        return Signal(a + b for a, b in zip_longest(self, other, fillvalue=0.0))

    def __mul__(self, gain: Control) -> Signal:
        return Signal(x * g for x, g in zip(self, _sample(gain, len(self))))

    __rmul__ = __mul__

    def at(self, start: float) -> Signal:
        """Begin after start seconds of silence."""
        return Signal((0.0,) * frames(start) + self.samples)

    def lasting(self, seconds: float) -> Signal:
        """Cut, or pad with silence, to this length."""
        count = frames(seconds)
        return Signal(self.samples[:count] + (0.0,) * (count - len(self)))

    def normalised(self) -> Signal:
        return self * (1 / self.peak)

    def trimmed(self, floor_db: float) -> Signal:
        """Drop whatever is below floor_db, relative to the peak, at both ends."""
        floor = self.peak * from_db(floor_db)
        heard = [i for i, x in enumerate(self) if abs(x) >= floor]
        return Signal(self.samples[heard[0] : heard[-1] + 1])

    # Envelopes

    def fade(self, attack: float, release: float) -> Signal:
        """Ease in from zero and out to zero."""
        rise, fall = max(frames(attack), 1), max(frames(release), 1)
        last = len(self) - 1
        return Signal(
            x * _ease(i / rise) * _ease((last - i) / fall) for i, x in enumerate(self)
        )

    def decay(self, attack: float = 0.001, drop_db: float = 40) -> Signal:
        """Strike, then die away by drop_db over the signal's length."""
        slope = drop_db / self.seconds
        return (self * (lambda t: from_db(-slope * t))).fade(attack, self.seconds / 4)

    # Filters

    def lowpass(self, cutoff: Control, q: float = 0.707) -> Signal:
        return Signal(low for low, _, _ in self._split(cutoff, q))

    def bandpass(self, centre: Control, q: float = 1.0) -> Signal:
        return Signal(band for _, band, _ in self._split(centre, q))

    def highpass(self, cutoff: Control, q: float = 0.707) -> Signal:
        return Signal(high for _, _, high in self._split(cutoff, q))

    def _split(self, cutoff: Control, q: float) -> Iterator[tuple[float, float, float]]:
        """A trapezoidal state-variable filter, which stays stable in fast sweeps."""
        band_state = low_state = 0.0
        for x, hertz in zip(self, _sample(cutoff, len(self))):
            g = math.tan(math.pi * min(hertz / RATE, 0.49))
            high = (x - (g + 1 / q) * band_state - low_state) / (1 + g * (g + 1 / q))
            band = g * high + band_state
            low = g * band + low_state
            band_state, low_state = g * high + band, g * band + low
            yield low, band / q, high

    # Colour and space

    def saturate(self, drive: float) -> Signal:
        """Round off the peaks, adding harmonics. The result peaks at 1."""
        return Signal(math.tanh(drive * x) for x in self.normalised()).normalised()

    def reverb(self, tail: float, wet: float) -> Signal:
        """Add a Schroeder reverb that falls by 60 dB in tail seconds."""
        send = self.lasting(self.seconds + tail).highpass(250).lowpass(5000)
        room = mix(send._comb(delay, tail) for delay in (887, 1051, 1259, 1427, 1613, 1801))
        for delay in (523, 331, 113):
            room = room._allpass(delay)
        return self + room * (wet / 3)

    def _comb(self, delay: int, tail: float) -> Signal:
        feedback = from_db(-60 * delay / frames(tail))
        line = [0.0] * delay
        damped = 0.0
        for i, x in enumerate(self):
            damped += 0.7 * (line[i] - damped)
            line.append(x + feedback * damped)
        return Signal(line[: len(self)])

    def _allpass(self, delay: int, feedback: float = 0.6) -> Signal:
        line = [0.0] * delay
        for i, x in enumerate(self):
            line.append(x + feedback * line[i])
        return Signal(old - feedback * new for old, new in zip(line, line[delay:]))

    # Output

    def write(self, path: Path) -> None:
        """Save as 16-bit mono WAV."""
        if self.peak > 1:
            raise ValueError(f"{path} would clip: its peak is {to_db(self.peak):+.1f} dBFS")
        pcm = struct.pack(f"<{len(self)}h", *(round(x * 32767) for x in self))
        with wave.open(str(path), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(pcm)


def mix(signals: Iterable[Signal]) -> Signal:
    return sum(signals, Signal())


def sequence(signals: Iterable[Signal], step: float) -> Signal:
    """Start each signal one step after the one before."""
    return mix(signal.at(i * step) for i, signal in enumerate(signals))


def _cycle(pitch: Control, seconds: float, phase: float) -> Iterator[tuple[float, float]]:
    """Each sample's phase, from 0 to 1, and its step to the next."""
    for hertz in _sample(pitch, frames(seconds)):
        step = hertz / RATE
        yield phase, step
        phase = (phase + step) % 1


def _ramp(phase: float, step: float) -> float:
    """A sawtooth whose jump is smoothed (PolyBLEP) to keep aliasing down."""
    if phase < step:
        return 2 * phase - 1 + (1 - phase / step) ** 2
    if phase > 1 - step:
        return 2 * phase - 1 - (1 - (1 - phase) / step) ** 2
    return 2 * phase - 1


def sine(pitch: Control, seconds: float) -> Signal:
    return Signal(math.sin(math.tau * p) for p, _ in _cycle(pitch, seconds, 0))


def saw(pitch: Control, seconds: float, phase: float = 0.5) -> Signal:
    return Signal(_ramp(p, step) for p, step in _cycle(pitch, seconds, phase))


def square(pitch: Control, seconds: float) -> Signal:
    return saw(pitch, seconds, 0.5) + -1 * saw(pitch, seconds, 0)


def supersaw(pitch: Control, seconds: float, detune: float = 0.005) -> Signal:
    """A sawtooth thickened by two quieter ones, sharp and flat by the fraction detune."""
    curve = _curve(pitch)
    sharp = saw(lambda t: curve(t) * (1 + detune), seconds, 0.3)
    flat = saw(lambda t: curve(t) * (1 - 0.8 * detune), seconds, 0.6)
    return 0.6 * saw(pitch, seconds) + 0.25 * (sharp + flat)


def fm(pitch: Control, seconds: float, ratio: float, index: Control) -> Signal:
    """A sine whose phase is bent by another at ratio times its pitch."""
    curve = _curve(pitch)
    bends = sine(lambda t: ratio * curve(t), seconds) * index
    phases = _cycle(pitch, seconds, 0)
    return Signal(math.sin(math.tau * p + bend) for (p, _), bend in zip(phases, bends))


def noise(seconds: float, seed: int) -> Signal:
    source = random.Random(seed)
    return Signal(2 * source.random() - 1 for _ in range(frames(seconds)))


def crackle(density: Control, seconds: float, seed: int) -> Signal:
    """Random clicks, about density of them a second."""
    source = random.Random(seed)
    return Signal(
        2 * source.random() - 1 if source.random() < rate / RATE else 0.0
        for rate in _sample(density, frames(seconds))
    )
