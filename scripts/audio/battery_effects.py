"""Sounds of the batteries: each one's shot, what the shot does, and its special."""

from boss_effects import horn
from instruments import blip, debris, metal, roar, snap, thump, whoosh
from registry import effect
from synth import (
    Control,
    Signal,
    crackle,
    fm,
    glide,
    mix,
    noise,
    note,
    saw,
    sequence,
    sine,
    supersaw,
    vibrato,
)


def backwards(sound: Signal) -> Signal:
    """Played in reverse, so that a decay becomes a swell."""
    return Signal(reversed(sound.samples))


def mortar(pitch: float, seed: int) -> Signal:
    """A thunk from a tube that rings at pitch."""
    tube = noise(0.22, seed).bandpass(glide(1.5 * pitch, pitch, 0.04), 12).decay().normalised()
    return thump(1.2 * pitch, 0.3 * pitch, 0.2) + 1.2 * tube + 0.3 * snap(1100, 0.02, seed + 1)


def rail(pitch: float, seed: int) -> Signal:
    """A crack, a plunging chirp, and the rails left ringing at pitch."""
    crack = snap(4200, 0.05, seed) + 0.6 * snap(1500, 0.03, seed + 1)
    chirp = fm(glide(7000, 260, 0.022), 0.16, 1.41, glide(2, 0.5, 0.03)).decay(0.0005, 30)
    return (crack + 0.8 * chirp + 0.3 * metal(pitch, 0.4) + 0.4 * thump(380, 90, 0.1)).saturate(2.5)


def arc(pitch: Control, seconds: float, seed: int) -> Signal:
    """Electricity: a buzz at pitch that chops up a hiss, and stray sparks."""
    buzz = saw(pitch, seconds)
    chopped = Signal(x * max(gate, 0) ** 2 for x, gate in zip(noise(seconds, seed), buzz))
    sparks = crackle(500, seconds, seed + 1)
    return (chopped + 0.5 * buzz + sparks).bandpass(2600, 0.8).saturate(2)


def wing(pitch: Control, seconds: float, flutter: float) -> Signal:
    """One insect's nasal buzz, wavering flutter times a second."""
    return saw(vibrato(pitch, flutter, 0.04), seconds).bandpass(1500, 1.2).normalised()


# Heavy flak and mines


@effect(seconds=0.55, loudness_db=-21)
def heavy_launch() -> Signal:
    """A deep bark from a big barrel, and the breech clanking back."""
    bark = 0.8 * snap(1300, 0.05, seed=200) + thump(240, 58, 0.36) + roar(2600, 300, 0.4, 201)
    breech = 0.2 * metal(311, 0.22) + 0.15 * snap(2200, 0.02, seed=202)
    air = whoosh(glide(500, 1600, 0.2), 0.45, seed=203)
    return (bark + breech.at(0.2) + 0.2 * air).saturate(2).reverb(0.4, 0.16)


@effect(seconds=0.3, loudness_db=-24)
def mine_launch() -> Signal:
    """A hollow mortar thunk and a breath of air."""
    air = whoosh(glide(600, 1300, 0.1), 0.26, seed=204)
    return (mortar(note("E4"), seed=205) + 0.14 * air.at(0.03)).saturate(1.6).reverb(0.2, 0.1)


@effect(seconds=0.12, loudness_db=-31)
def mine_armed() -> Signal:
    """A click and one small beep."""
    beep = (sine(note("E6"), 0.07) + 0.15 * sine(note("E7"), 0.07)).fade(0.003, 0.025)
    return 0.5 * snap(2500, 0.012, seed=207) + beep.at(0.02)


@effect(seconds=0.75, loudness_db=-19.5)
def mine_blast() -> Signal:
    """A trigger pips, a steel case bursts, and its pieces scatter."""
    case = snap(2200, 0.04, seed=208) + 0.8 * thump(230, 55, 0.4) + 0.5 * metal(277, 0.4)
    burst = case + roar(3800, 330, 0.7, seed=209) + 0.25 * debris(2800, 0.55, seed=210).at(0.04)
    return (0.25 * blip("E6", 0.02) + burst.at(0.018)).saturate(2.2).reverb(0.5, 0.2)


@effect(seconds=1.1, loudness_db=-18.5)
def minefield() -> Signal:
    """Six mortars in a rising ripple, and the mines answering as they arm."""
    tubes = (mortar(note(n), 211 + 2 * i) for i, n in enumerate("A3 C4 D4 E4 G4 A4".split()))
    beeps = sequence((blip(name, 0.08) for name in ("A5", "C6", "E6", "A6")), 0.085)
    air = whoosh(glide(500, 2200, 0.35), 0.85, seed=223)
    ripple = sequence(tubes, 0.085) + 0.3 * air
    return (ripple + 0.5 * beeps.at(0.6)).saturate(1.8).reverb(0.5, 0.22)


# Rails


@effect(seconds=0.4, loudness_db=-21.5)
def rail_fire() -> Signal:
    """A sharp electromagnetic crack that leaves the air fizzing."""
    fizz = arc(glide(220, 110, 0.1), 0.25, seed=224).decay(0.005, 30)
    return (rail(note("E6"), seed=226) + 0.18 * fizz).reverb(0.35, 0.18)


@effect(seconds=1.2, loudness_db=-17)
def palisade() -> Signal:
    """Seven rails, each higher than the last, over the hum of their coils."""
    names = "A5 B5 C6 D6 E6 G6 A6".split()
    volley = sequence((rail(note(name), 228 + 2 * i) for i, name in enumerate(names)), 0.08)
    coils = supersaw(glide(note("A1"), note("A2"), 0.12), 1.0, 0.01).lowpass(1100, 2)
    last = 0.7 * thump(240, 50, 0.5) + 0.5 * roar(5000, 600, 0.65, seed=242)
    return (volley + 0.3 * coils.fade(0.05, 0.6) + last.at(0.48)).saturate(1.4).reverb(0.7, 0.28)


# Lightning


@effect(seconds=0.28, loudness_db=-24)
def arc_launch() -> Signal:
    """A ball of charge snaps off a coil and warbles upwards."""
    ball = fm(vibrato(glide(note("A3"), note("A5"), 0.06), 48, 0.08), 0.25, 1, 1.2).decay(0.003, 26)
    sparks = arc(glide(90, 240, 0.08), 0.24, seed=243).decay(0.002, 24)
    return (0.5 * ball + 0.7 * sparks + 0.4 * thump(340, 140, 0.08)).reverb(0.2, 0.1)


@effect(seconds=0.11, loudness_db=-30)
def zap() -> Signal:
    """A spark jumps a gap."""
    chirp = sine(glide(3600, 700, 0.018), 0.05).decay()
    spark = arc(glide(260, 120, 0.04), 0.11, seed=245).saturate(3).decay(0.001, 18)
    return (spark + 0.5 * chirp).lowpass(5000)


@effect(seconds=1.7, loudness_db=-15.5)
def thunderclap() -> Signal:
    """The air tears, cracks twice, and rolls away."""
    tear = arc(glide(260, 55, 0.12), 0.5, seed=247).decay(0.002, 22)
    crack = snap(3200, 0.09, seed=249) + 0.8 * thump(260, 42, 0.7) + roar(8000, 500, 0.6, 250)
    rolls = mix(
        gain * roar(1300, 260, 1.7 - start, 251 + i).fade(0.05, 0.1).at(start)
        for i, (start, gain) in enumerate(((0.1, 0.8), (0.48, 0.6), (0.82, 0.35)))
    )
    echo = 0.9 * snap(2200, 0.12, seed=254) + 0.4 * debris(1500, 0.8, seed=255)
    return (0.9 * tear + crack.at(0.04) + echo.at(0.16) + rolls).saturate(2.5).reverb(1.1, 0.3)


# Hornets


@effect(seconds=0.18, loudness_db=-30)
def hornet_launch() -> Signal:
    """A puff, and a small buzz that speeds away."""
    buzz = wing(glide(note("E3"), note("E4"), 0.06), 0.18, 34).lowpass(4000).fade(0.01, 0.13)
    return buzz + 0.35 * snap(1500, 0.025, seed=256)


@effect(seconds=0.09, loudness_db=-31)
def hornet_pop() -> Signal:
    """A pop, higher and rounder than flak's."""
    return 0.7 * snap(2100, 0.04, seed=257) + thump(950, 380, 0.055) + 0.3 * snap(1000, 0.09, 258)


@effect(seconds=1.2, loudness_db=-19)
def hornet_cloud() -> Signal:
    """Hatches rattle open and a whole nest takes off."""
    hatches = sequence((snap(1300 + 150 * i, 0.04, seed=259 + i) for i in range(7)), 0.045)
    nest = mix(
        wing(glide(0.6 * pitch, pitch, 0.25), 0.85, 7 + 2.3 * i).fade(0.08, 0.5).at(0.045 * i)
        for i, pitch in enumerate((220, 294, 247, 330, 233, 349, 277, 311))
    )
    air = whoosh(glide(700, 2600, 0.4), 1.0, seed=266)
    release = 0.5 * hatches + 0.5 * thump(260, 80, 0.25) + 0.2 * air
    return (release + 1.2 * nest.lowpass(4500).normalised()).saturate(1.5).reverb(0.5, 0.2)


# Beams


@effect(seconds=0.25, loudness_db=-32)
def beam_fire() -> Signal:
    """A slice of hum with no attack: at twelve a second, three overlap and hide the joins."""
    # Repeats meet out of phase, so no one partial may be loud enough to be missed when it cancels.
    pitches = (note("A2"), note("E3") + 1, note("A3") + 3, note("E4") - 2, note("A4") - 3)
    rays = mix(saw(pitch, 0.25, 0.37 * i % 1) for i, pitch in enumerate(pitches))
    return rays.bandpass(900, 0.7).lowpass(2600).fade(0.085, 0.085)


@effect(seconds=1.7, loudness_db=-16)
def solar_flare() -> Signal:
    """A flash swells into a blazing chord, and burns out."""
    flash = whoosh(glide(5000, 900, 0.1), 0.2, seed=267)
    rays = mix(supersaw(note(name), 1.45, 0.012) for name in ("A4", "E5", "A5", "B5"))
    glare = rays.lowpass(glide(7000, 1000, 0.7), 2).decay(0.02, 16).normalised()
    fire = roar(6000, 600, 1.5, seed=268) + 0.3 * debris(4200, 1.3, seed=269)
    blaze = 1.2 * glare + 0.6 * horn("A2 E3", 1.1) + 0.7 * fire + 0.6 * thump(240, 50, 0.5)
    return (0.7 * backwards(flash) + blaze.at(0.17)).saturate(1.8).reverb(1.0, 0.3)
