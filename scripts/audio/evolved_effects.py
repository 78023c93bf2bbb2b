"""Sounds of the evolved weapons. They repeat all game, so each is short, quiet and soft on top."""

from battery_effects import arc, backwards, wing
from card_effects import coin, tinkle
from instruments import bell, debris, metal, roar, snap, thump, whoosh
from registry import effect
from synth import Signal, fm, glide, mix, noise, note, sequence, sine, supersaw, vibrato


@effect(seconds=0.45, loudness_db=-26)
def storm_orb() -> Signal:
    """A round, wobbling hum with a little static on it."""
    hum = fm(vibrato(glide(note("A3"), note("E4"), 0.06), 17, 0.06), 0.42, 2, glide(2.2, 0.6, 0.2))
    return (hum + 0.25 * arc(note("A2"), 0.36, seed=500).lowpass(3500)).decay(0.025, 18)


@effect(seconds=0.42, loudness_db=-26)
def prism() -> Signal:
    """One glassy note fans out into six."""
    names = "A5 C6 D6 E6 G6 A6".split()
    rays = (fm(glide(note("A5"), note(name), 0.015), 0.24, 1, 0.5).decay(0.004) for name in names)
    return sequence(rays, 0.02).reverb(0.3, 0.25)


@effect(seconds=0.26, loudness_db=-28)
def mine_web() -> Signal:
    """A taut, live wire is plucked."""
    wire = fm(glide(note("E5"), note("E4"), 0.012), 0.25, 3.01, glide(2.5, 0.3, 0.04)).decay()
    return wire + 0.3 * arc(note("E3"), 0.08, seed=502).decay(0.001, 24)


@effect(seconds=0.55, loudness_db=-22)
def sunspear() -> Signal:
    """A crack, and a hot open fifth that tears away upwards."""
    shaft = mix(supersaw(glide(0.7 * note(n), note(n), 0.03), 0.48, 0.012) for n in ("A3", "E4"))
    blaze = shaft.saturate(2).lowpass(glide(4200, 700, 0.16), 1.5).decay(0.004, 26)
    wake = 0.5 * whoosh(glide(700, 2600, 0.15), 0.5, seed=504)
    return 0.6 * snap(2600, 0.03, seed=505) + 0.5 * thump(340, 80, 0.16) + blaze + wake


@effect(seconds=0.36, loudness_db=-28)
def queen() -> Signal:
    """A deep purr, from which a small wing darts off."""
    purr = wing(note("A2"), 0.26, 9).lowpass(1100).normalised() * vibrato(0.7, 31, 0.4)
    young = wing(glide(note("A3"), note("E4"), 0.06), 0.18, 23).lowpass(2600).fade(0.03, 0.12)
    return purr.fade(0.03, 0.16) + 0.5 * young.at(0.16)


@effect(seconds=0.55, loudness_db=-25)
def absolute_zero() -> Signal:
    """A breath drawn in, which locks into still ice."""
    breath = backwards(noise(0.1, seed=506).bandpass(glide(4500, 1500, 0.05), 3).decay(0.002, 24))
    ice = tinkle(note("E6"), 0.42) + 0.5 * tinkle(note("B6"), 0.3) + 0.6 * thump(420, 165, 0.07)
    creak = 0.25 * debris(3400, 0.2, seed=507)
    return (0.7 * breath.normalised() + (0.6 * ice + creak).at(0.09)).reverb(0.35, 0.25)


@effect(seconds=0.16, loudness_db=-30)
def crossfire() -> Signal:
    """Two guns tap in turn, one higher than the other."""
    taps = (
        0.7 * snap(3 * pitch, 0.025, seed=508 + i) + thump(1.8 * pitch, 0.6 * pitch, 0.06)
        for i, pitch in enumerate((620, 470))
    )
    return sequence(taps, 0.065).lowpass(4000)


@effect(seconds=0.58, loudness_db=-23)
def carpet() -> Signal:
    """Seven muffled bursts roll away."""
    bursts = (
        0.88**i * (0.6 * thump(330 - 20 * i, 95, 0.12) + roar(1900 - 170 * i, 400, 0.2, 510 + i))
        for i in range(7)
    )
    return sequence(bursts, 0.058).lowpass(2600)


@effect(seconds=0.5, loudness_db=-26)
def starshell() -> Signal:
    """A hollow pop, and points of fire that fizz as they fall."""
    pop = sine(glide(300, 880, 0.02), 0.08).decay() + 0.4 * snap(1500, 0.02, seed=517)
    points = (sine(glide(p, 0.7 * p, 0.2), 0.22).decay(0.01, 28) for p in (2093, 1568, 2349, 1760))
    fizz = 0.25 * debris(3000, 0.42, seed=518) + 0.22 * sequence(points, 0.05)
    return (pop + fizz.at(0.04)).reverb(0.25, 0.15)


@effect(seconds=0.55, loudness_db=-23)
def gold() -> Signal:
    """A heavy ingot rings, and small change spills from it."""
    ingot = bell("C5", 0.5) + 0.6 * bell("G5", 0.45) + 0.3 * metal(note("C5"), 0.2)
    change = sequence((coin(name, 0.14) for name in ("G6", "E6", "C7")), 0.055)
    return (0.7 * ingot + 0.6 * thump(260, 90, 0.14) + 0.3 * change.at(0.08)).reverb(0.3, 0.2)


@effect(seconds=0.5, loudness_db=-24)
def tempest() -> Signal:
    """A bolt forks five times, ever lower, over a mutter of thunder."""
    forks = mix(
        0.8**i * arc(glide(900 - 130 * i, 150, 0.02), 0.07, 520 + 2 * i).decay(0.001, 20).at(t)
        for i, t in enumerate((0, 0.04, 0.1, 0.135, 0.2))
    )
    return forks.lowpass(4500) + 0.4 * roar(900, 220, 0.45, seed=530).at(0.03)
