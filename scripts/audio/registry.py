"""The table of sound effects, which each module of effects adds to when imported."""

from collections.abc import Callable
from dataclasses import dataclass

from synth import Signal


@dataclass(frozen=True)
class Effect:
    render: Callable[[], Signal]
    seconds: float  # The longest it may last; a silent tail is trimmed.
    loudness_db: float  # Its place in the mix, as Signal.loudness measures it.


EFFECTS: dict[str, Effect] = {}


def effect(seconds: float, loudness_db: float) -> Callable[[Callable[[], Signal]], Effect]:
    """Register a sound under its function's name."""

    def register(render: Callable[[], Signal]) -> Effect:
        EFFECTS[render.__name__] = Effect(render, seconds, loudness_db)
        return EFFECTS[render.__name__]

    return register
