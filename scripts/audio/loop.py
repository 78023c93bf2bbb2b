"""A circular mono track: whatever runs off its end comes back in at its start.

Tracks are millions of samples long, so these operations work on whole slices at once.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from operator import mul

from synth import Signal, frames, from_db


class Loop:
    def __init__(self, samples: Iterable[float]) -> None:
        self.samples = _packed(samples)

    @staticmethod
    def silence(seconds: float) -> Loop:
        return Loop(_packed([0.0]) * frames(seconds))

    def play(self, sound: Signal, start: float, gain: float = 1) -> None:
        """Add a sound, in place."""
        for span, part in self._wrap(sound, start):
            self.samples[span] = _packed([x + gain * y for x, y in zip(self.samples[span], part)])

    def duck(self, envelope: Signal, start: float) -> None:
        """Multiply by an envelope, in place."""
        for span, part in self._wrap(envelope, start):
            self.samples[span] = _packed(map(mul, self.samples[span], part))

    def _wrap(self, sound: Signal, start: float) -> list[tuple[slice, Sequence[float]]]:
        """Cut a sound at the loop point, and pair both parts with their places."""
        first = frames(start) % len(self.samples)
        room = len(self.samples) - first
        head, tail = sound.samples[:room], sound.samples[room:]
        return [(slice(first, first + len(head)), head), (slice(0, len(tail)), tail)]

    def plus(self, other: Loop, gain: float = 1, delay: float = 0) -> Loop:
        """This track with another added, delay seconds late."""
        shift = frames(delay)
        late = other.samples[-shift:] + other.samples[:-shift] if shift else other.samples
        return Loop(x + gain * y for x, y in zip(self.samples, late))

    def ringing(self, tail: float, delays: Sequence[int]) -> Loop:
        """The first half of a Schroeder reverb: echoes that fall by 60 dB in tail seconds."""
        combs = [self._fed_back(d, from_db(-60 * d / frames(tail)), 1.5 * tail) for d in delays]
        return Loop(map(sum, zip(*(comb.samples for comb in combs))))

    def diffused(self, delay: int) -> Loop:
        """The second half: an all-pass filter, which smears each echo into many."""
        line = self._fed_back(delay, 0.6, 0.5).samples
        return Loop(old - 0.6 * new for old, new in zip(line[-delay:] + line, line))

    def _fed_back(self, delay: int, feedback: float, run_up: float) -> Loop:
        """Pass through a delay line, of delay samples, that hears itself.

        It starts run_up seconds before the end, so it is already ringing at the first sample.
        """
        dry = self.samples[-frames(run_up) :] + self.samples
        line = _packed([0.0] * delay)
        for start in range(0, len(dry), delay):
            block = zip(dry[start : start + delay], line[-delay:])
            line.fromlist([x + feedback * y for x, y in block])
        return Loop(line[-len(self.samples) :])


def _packed(samples: Iterable[float]) -> array[float]:
    return array("d", samples)
