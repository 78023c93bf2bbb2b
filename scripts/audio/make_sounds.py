#!/usr/bin/env python3
"""Render the game's sound effects to NAME.wav: 44.1 kHz, mono, 16-bit."""

import argparse
from pathlib import Path

# Importing a module of effects registers them.
import boss_effects
import effects
import reward_effects
import threat_effects
from registry import EFFECTS, Effect
from synth import Signal, from_db, sine, to_db

DEFAULT_OUT = Path(__file__).resolve().parents[2] / "assets" / "sounds"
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"sounds: {', '.join(EFFECTS)}")
    parser.add_argument("names", nargs="*", metavar="NAME", help="sounds to make (default: all)")
    parser.add_argument(
        "--out",
        type=Path,
        default=DEFAULT_OUT,
        metavar="DIR",
        help="where to write them (default: assets/sounds)",
    )
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in EFFECTS]:
        parser.error(f"unknown sound: {', '.join(unknown)} (--help lists them)")

    try:
        args.out.mkdir(parents=True, exist_ok=True)
        for name in args.names or EFFECTS:
            sound = master(EFFECTS[name])
            sound.write(args.out / f"{name}.wav")
            print(
                f"{name:<14} {sound.seconds:.2f} s  peak {to_db(sound.peak):5.1f} dBFS"
                f"  loudness {to_db(sound.loudness):5.1f} dBFS"
            )
    except OSError as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
