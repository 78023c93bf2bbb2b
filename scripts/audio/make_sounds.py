#!/usr/bin/env python3
"""Render the game's sound effects to NAME.wav: 44.1 kHz, mono, 16-bit."""

from pathlib import Path

# Importing a module of effects registers them.
import battery_effects
import boss_effects
import card_effects
import chip_effects
import effects
import enemy_effects
import evolved_effects
import reward_effects
import stings
import threat_effects
from command_line import run
from registry import EFFECTS, Effect
from synth import Signal, from_db, sine, to_db

CEILING_DB = -3.0
SILENCE_DB = -54.0


def master(effect: Effect) -> Signal:
    """Tame both ends of the spectrum, tidy both ends in time, and set the level."""
    sound = effect.render().highpass(40).lowpass(10_000)
    sound = sound.lasting(effect.seconds).trimmed(SILENCE_DB)
    sound = centred(sound.fade(0.0005, sound.seconds / 6))
    wanted = from_db(effect.loudness_db) / sound.loudness
    return sound * min(wanted, from_db(CEILING_DB) / sound.peak)


def centred(sound: Signal) -> Signal:
    """Cancel any DC offset with half a sine wave, which leaves the ends at zero."""
    arch = sine(0.5 / sound.seconds, sound.seconds)
    return sound + arch * (-sum(sound) / sum(arch))


def make(name: str, folder: Path) -> None:
    sound = master(EFFECTS[name])
    sound.write(folder / f"{name}.wav")
    print(
        f"{name:<15} {sound.seconds:.2f} s  peak {to_db(sound.peak):5.1f} dBFS"
        f"  loudness {to_db(sound.loudness):5.1f} dBFS"
    )


if __name__ == "__main__":
    run(__doc__, "sound", EFFECTS, "sounds", make)
