"""A circular mono track: whatever runs off its end comes back in at its start."""

from array import array

from voice import Samples


class Loop:
    def __init__(self, length: int) -> None:
        self.samples = array("f", [0.0]) * length

    def play(self, sound: Samples, start: int, gain: float) -> None:
        """Add a sound that begins at the sample start."""
        first = start % len(self.samples)
        room = len(self.samples) - first
        self._add(sound[:room], first, gain)
        self._add(sound[room:], 0, gain)

    def _add(self, sound: Samples, first: int, gain: float) -> None:
        span = slice(first, first + len(sound))
        self.samples[span] = array("f", [x + gain * y for x, y in zip(self.samples[span], sound)])
