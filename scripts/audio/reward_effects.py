"""Sounds of things on the player's side: power-ups and upgrades."""

from instruments import bell, blip, brass, debris, metal, roar, snap, thump, whoosh
from registry import effect
from synth import (
    Signal,
    crackle,
    glide,
    mix,
    noise,
    note,
    sequence,
    sine,
    square,
    supersaw,
    vibrato,
)


def bells(names: str, seconds: float, step: float) -> Signal:
    """A run of bells, such as "A5 C6 E6", each ringing for seconds."""
    return sequence((bell(name, seconds) for name in names.split()), step)


# Power-ups


@effect(seconds=0.9, loudness_db=-23)
def carrier() -> Signal:
    """A lilting major chime, and its echo."""
    chime = bells("G5 E6 C6", 0.45, 0.11)
    return (chime + 0.25 * chime.at(0.33)).reverb(0.7, 0.3)


@effect(seconds=0.7, loudness_db=-18)
def power_up() -> Signal:
    """A dash up two octaves."""
    run = sequence((blip(name, 0.09) for name in "A4 C5 E5 A5 C6 E6".split()), 0.042)
    lift = supersaw(glide(note("A2"), note("A4"), 0.08), 0.4).lowpass(2200).fade(0.02, 0.2)
    top = 0.7 * bell("A6", 0.4) + 0.6 * blip("A5", 0.3)
    return (0.7 * run + 0.4 * lift + top.at(0.252)).reverb(0.5, 0.25)


@effect(seconds=0.6, loudness_db=-23)
def power_down() -> Signal:
    """A stuttering slide down, as the charge runs out."""
    tone = square(glide(note("A5"), note("A2"), 0.35), 0.55).lowpass(glide(3200, 500, 0.25), 1.5)
    return (tone * vibrato(1, 14, 0.7)).decay(0.005, 12).reverb(0.3, 0.15)


@effect(seconds=2.2, loudness_db=-14.5)
def sky_clear() -> Signal:
    """A shock wave that sweeps from the ground to the top of the sky and leaves it glittering."""
    boom = snap(1800, 0.06, seed=70) + thump(260, 45, 0.8) + 0.6 * roar(3000, 300, 0.9, seed=71)
    front = glide(250, 8000, 0.5)
    wind = noise(1.8, seed=72).bandpass(front, 3).normalised() * glide(1.5, 0.35, 0.7)
    chord = mix(supersaw(note(name), 1.8, 0.01) for name in ("A2", "E3", "A3", "E4", "B4"))
    sweep = (wind + chord.lowpass(front, 4).normalised()).fade(0.1, 1.2)
    glitter = 0.14 * bells("A5 B5 E6 A6 B6 E7", 0.7, 0.1)
    return (0.7 * boom + sweep + glitter.at(0.8)).saturate(1.8).reverb(1.3, 0.35)


@effect(seconds=0.35, loudness_db=-31)
def heal() -> Signal:
    """A shimmer with no attack, so that it bears repeating."""
    tones = (sine(vibrato(note(n), 18, 0.006), 0.2).fade(0.04, 0.15) for n in ("C6", "E6", "G6"))
    return sequence(tones, 0.04).reverb(0.3, 0.3)


@effect(seconds=0.09, loudness_db=-32)
def flak() -> Signal:
    """A tiny dry pop."""
    return snap(1300, 0.035, seed=73) + 0.6 * thump(620, 240, 0.05) + 0.25 * snap(700, 0.09, 74)


# Between waves


@effect(seconds=0.95, loudness_db=-18.5)
def upgrade() -> Signal:
    """A card flicks over and is stamped with a bright chord."""
    flick = 0.5 * whoosh(glide(1800, 5000, 0.05), 0.1, seed=75) + 0.5 * brass("G4 D5", 0.09)
    stamp = 0.5 * thump(280, 110, 0.15) + 0.4 * snap(2800, 0.02, seed=76)
    chord = brass("A4 E5 B5", 0.5, brightness=6000) + 0.3 * bells("E6 B6", 0.6, 0.09)
    return (flick + (stamp + chord).at(0.1)).saturate(1.3).reverb(0.7, 0.3)


@effect(seconds=1.4, loudness_db=-19)
def rebuild() -> Signal:
    """Three hammer blows, each a storey higher, and the lights come back on."""
    blows = (
        metal(note(name), 0.2) + 0.5 * snap(1800, 0.025, seed=77 + i) + 0.5 * thump(240, 110, 0.1)
        for i, name in enumerate(("C4", "E4", "G4"))
    )
    mains = supersaw(glide(note("C2"), note("C4"), 0.12), 0.8).lowpass(glide(400, 2400, 0.3))
    lights = 0.5 * bells("C5 G5 C6", 0.75, 0.05) + 0.12 * debris(4000, 0.3, seed=80)
    building = 0.55 * sequence(blows, 0.15) + 0.4 * mains.fade(0.2, 0.45).at(0.25)
    return (building + lights.at(0.52)).reverb(0.7, 0.28)


@effect(seconds=0.9, loudness_db=-23)
def firework() -> Signal:
    """A short whistle, a pop far overhead, and crackling stars."""
    whistle = sine(vibrato(glide(1100, 2400, 0.12), 30, 0.015), 0.18).fade(0.03, 0.06)
    pop = snap(1400, 0.05, seed=570) + 0.7 * thump(300, 90, 0.16) + 0.5 * roar(3000, 600, 0.3, 571)
    stars = crackle(glide(260, 40, 0.3), 0.6, seed=572).bandpass(3600, 1.2).normalised()
    return (0.14 * whistle + pop.at(0.16) + 0.9 * stars.fade(0.06, 0.3).at(0.26)).reverb(0.5, 0.25)
