"""Sounds of guns, missiles, damage, scores and menus. The tonal ones are in A minor."""

from instruments import bell, blip, brass, debris, metal, roar, snap, thump, whoosh
from registry import effect
from synth import Signal, fm, glide, note, saw, sequence, sine, square, supersaw, vibrato

# The player's guns


@effect(seconds=0.3, loudness_db=-23)
def launch() -> Signal:
    """A pop from the barrel, a falling zap and the shell's slipstream."""
    pop = 0.5 * snap(2400, 0.025, seed=1) + 0.5 * thump(320, 120, 0.12)
    zap = fm(glide(1700, note("E4"), 0.045), 0.22, 0.5, glide(1.6, 0.4, 0.05)).decay()
    air = whoosh(glide(900, 2800, 0.12), 0.28, seed=2)
    return (pop + 0.7 * zap + 0.22 * air).saturate(1.4).reverb(0.25, 0.12)


@effect(seconds=0.6, loudness_db=-21)
def blast() -> Signal:
    """A round, unpitched burst that leaves room for the kill on top of it."""
    punch = 0.5 * snap(1600, 0.03, seed=3) + 0.55 * thump(260, 75, 0.3)
    body = roar(3200, 450, 0.58, seed=4)
    sparks = debris(2200, 0.45, seed=5).at(0.05)
    return (punch + body + 0.14 * sparks).saturate(1.6).reverb(0.45, 0.2)


@effect(seconds=0.16, loudness_db=-25)
def denied() -> Signal:
    """A dry trigger click and a sour buzz."""
    buzz = (square(note("A2"), 0.13) + saw(note("A#2"), 0.13)).bandpass(700).lowpass(2400)
    return snap(2000, 0.02, seed=6) + 0.45 * buzz.fade(0.004, 0.04).at(0.02)


@effect(seconds=0.2, loudness_db=-22)
def ammo_low() -> Signal:
    """Two equal blips."""
    return sequence([blip("B5", 0.08) + 0.3 * blip("B4", 0.06)] * 2, 0.11)


@effect(seconds=0.5, loudness_db=-22)
def refill() -> Signal:
    """A ratchet draws the magazine in and a bolt locks it."""
    teeth = (snap(1300 + 250 * i, 0.03, seed=7 + i) + 0.5 * metal(700, 0.05) for i in range(4))
    servo = saw(glide(110, 330, 0.12), 0.22).bandpass(900, 2).fade(0.03, 0.06)
    bolt = snap(2400, 0.04, seed=11) + 0.7 * metal(440, 0.2) + 0.6 * thump(280, 120, 0.12)
    return (0.6 * sequence(teeth, 0.045) + 0.3 * servo + bolt.at(0.26)).reverb(0.25, 0.15)


# Missiles


@effect(seconds=0.36, loudness_db=-31)
def missile() -> Signal:
    """A soft falling whoosh."""
    whistle = sine(glide(note("A5"), note("C5"), 0.2), 0.36).fade(0.04, 0.3)
    return whoosh(glide(1500, 600, 0.2), 0.36, seed=12) + 0.1 * whistle


@effect(seconds=0.22, loudness_db=-30)
def missile_fast() -> Signal:
    """A high zip, rising so that it is not mistaken for a launch."""
    pitch = glide(note("C6"), note("E7"), 0.06)
    whistle = sine(vibrato(pitch, 70, 0.03), 0.2).decay(0.012, 24)
    return 0.7 * whistle + 0.6 * whoosh(glide(2000, 4500, 0.06), 0.22, seed=13)


@effect(seconds=0.55, loudness_db=-28)
def missile_slow() -> Signal:
    """A low, fluttering engine growl."""
    engine = supersaw(glide(note("A2"), note("E2"), 0.3), 0.55, 0.02).saturate(2.5)
    growl = engine.lowpass(glide(1100, 420, 0.3), 2.5).highpass(140) * vibrato(1, 24, 0.5)
    return 0.6 * growl.fade(0.03, 0.38) + 0.5 * whoosh(400, 0.55, seed=14)


@effect(seconds=0.5, loudness_db=-18)
def kill() -> Signal:
    """A crunch under a ringing A, dark enough to be played an octave higher."""
    crunch = debris(1700, 0.22, seed=15) + 0.7 * roar(4000, 700, 0.2, seed=16)
    hit = (crunch + 0.5 * thump(330, 110, 0.14)).saturate(2).lowpass(5500)
    ring = 0.8 * bell("A5", 0.7) + 0.4 * blip("A4", 0.35)
    return (0.8 * hit + ring.at(0.008)).saturate(1.3).reverb(0.4, 0.2)


@effect(seconds=0.42, loudness_db=-20)
def armour_hit() -> Signal:
    """A clank: two plates that ring against each other."""
    plates = metal(note("C5"), 0.42) + 0.6 * metal(757, 0.25)
    strike = 0.8 * snap(3000, 0.03, seed=17) + 0.4 * thump(380, 190, 0.07)
    return (plates + strike).saturate(2).reverb(0.3, 0.18)


# Damage


@effect(seconds=0.55, loudness_db=-22)
def impact() -> Signal:
    """A dull thud and a little falling earth."""
    thud = 0.8 * thump(210, 62, 0.35) + 0.7 * snap(450, 0.07, seed=18)
    earth = roar(900, 300, 0.52, seed=19) + 0.2 * debris(650, 0.4, seed=20).at(0.06)
    return (thud + earth).saturate(2).lowpass(1500).reverb(0.35, 0.12)


@effect(seconds=0.9, loudness_db=-16.5)
def structure_hit() -> Signal:
    """A hard crack, a buckling girder and broken glass."""
    crack = 0.8 * snap(2000, 0.05, seed=21) + 0.7 * thump(280, 60, 0.45)
    body = 0.8 * roar(4500, 500, 0.65, seed=22) + metal(note("E4"), 1.0)
    glass = debris(3200, 0.7, seed=23).at(0.07)
    return (crack + body + 0.45 * glass).saturate(2.4).reverb(0.7, 0.25)


@effect(seconds=2.0, loudness_db=-14.5)
def city_lost() -> Signal:
    """A double explosion, a long collapse and the lights going out."""
    first = snap(1500, 0.08, seed=24) + 0.8 * thump(240, 45, 0.9) + roar(5000, 380, 1.95, seed=25)
    second = thump(180, 50, 0.7) + roar(2600, 350, 1.3, seed=26)
    rubble = debris(900, 1.7, seed=27) + 0.6 * debris(2800, 1.3, seed=28)
    power = supersaw(glide(note("A4"), note("A1"), 0.9), 1.8).lowpass(1300).decay(0.08, 18)
    aftermath = (0.9 * second + 0.45 * rubble).at(0.34) + 0.8 * power.at(0.1)
    return (first + aftermath).saturate(2.5).reverb(1.3, 0.3)


@effect(seconds=1.3, loudness_db=-15.5)
def turret_lost() -> Signal:
    """An explosion, torn metal and a motor spluttering to a stop."""
    burst = snap(2200, 0.05, seed=29) + 0.7 * thump(300, 55, 0.55) + roar(4500, 420, 1.2, seed=30)
    scrap = sequence((0.8 * metal(294, 0.8), 0.6 * metal(611, 0.3), 0.4 * metal(467, 0.4)), 0.21)
    motor = square(glide(note("E6"), note("A2"), 0.4), 1.15).lowpass(2200).decay(0.04, 20)
    splutter = motor * vibrato(0.35, 17, 0.8) + 0.25 * debris(2600, 0.9, seed=31)
    return (burst + scrap + splutter.at(0.06)).saturate(2.6).reverb(0.9, 0.25)


# Waves and scores


@effect(seconds=1.5, loudness_db=-18)
def wave_start() -> Signal:
    """Three siren whoops from A up to E over a low drone."""
    pitch = glide(note("A4"), note("E5"), 0.07)
    horn = (supersaw(pitch, 0.36) + 0.6 * sine(pitch, 0.36)).lowpass(glide(1200, 2600, 0.1))
    siren = sequence([horn.fade(0.012, 0.12)] * 3, 0.38)
    drone = 0.5 * brass("A2 E3 A3", 1.3, brightness=1400) + 0.5 * thump(200, 55, 0.35)
    return (siren + drone).reverb(0.8, 0.3)


@effect(seconds=1.3, loudness_db=-17)
def wave_clear() -> Signal:
    """A quick run up to the relative major."""
    run = sequence((bell(name, 0.4) + 0.5 * brass(name, 0.1) for name in ("C5", "E5", "G5")), 0.075)
    chord = brass("C4 G4 C5 E5", 0.8, brightness=5000) + 0.6 * bell("C6", 1.0)
    shimmer = 0.2 * sequence((bell(name, 0.5) for name in ("E6", "G6", "C7")), 0.07).at(0.08)
    landing = chord + shimmer + 0.3 * thump(220, note("C2"), 0.25)
    return (0.55 * run + landing.at(0.225)).reverb(0.9, 0.35)


@effect(seconds=0.04, loudness_db=-31)
def tally_shot() -> Signal:
    """A tick that is over before the next one."""
    return sine(note("E6"), 0.04).decay() + 0.4 * snap(3000, 0.01, seed=32)


@effect(seconds=0.55, loudness_db=-21)
def tally_city() -> Signal:
    """A chime of a rising fourth."""
    chime = 0.6 * bell("E5", 0.25) + (bell("A5", 0.5) + 0.25 * bell("E6", 0.4)).at(0.045)
    return (chime + 0.2 * snap(3500, 0.012, seed=33)).reverb(0.5, 0.25)


@effect(seconds=0.5, loudness_db=-21)
def chain_end() -> Signal:
    """A chain is cashed in: a flick up the chord to a bright, ringing octave."""
    flick = sequence((blip(name, 0.05) for name in ("E5", "A5", "C6")), 0.035)
    ring = bell("E6", 0.36) + 0.6 * bell("E5", 0.3) + 0.3 * metal(note("E7"), 0.2)
    return (0.6 * flick + (ring + 0.3 * snap(4000, 0.015, seed=35)).at(0.105)).reverb(0.4, 0.22)


@effect(seconds=1.8, loudness_db=-16)
def best_score() -> Signal:
    """A fanfare that climbs through F and G to a triumphant A major."""
    calls = sequence([brass("F4 A4 C5", 0.1)] * 3 + [brass("G4 B4 D5", 0.25)], 0.11)
    chord = brass("A3 A4 C#5 E5 A5", 1.0, brightness=5500) + 0.3 * thump(220, 55, 0.4)
    sparkle = sequence((bell(name, 0.6) for name in ("A5", "C#6", "E6", "A6")), 0.08)
    return (0.75 * calls + (1.2 * chord + 0.25 * sparkle).at(0.6)).saturate(1.3).reverb(1.0, 0.35)


# Menus


@effect(seconds=0.08, loudness_db=-29)
def menu_move() -> Signal:
    """One soft note."""
    return bell("E5", 0.08) + 0.2 * snap(2500, 0.01, seed=34)


@effect(seconds=0.14, loudness_db=-27)
def menu_tab() -> Signal:
    """A page is flicked over."""
    return 0.5 * whoosh(glide(1400, 3600, 0.04), 0.07, seed=36) + bell("C5", 0.1).at(0.035)


@effect(seconds=0.11, loudness_db=-27)
def menu_toggle() -> Signal:
    """The two clicks of a switch."""
    press = snap(1500, 0.015, seed=37) + 0.6 * blip("A4", 0.03)
    return 0.7 * press + (0.7 * snap(2800, 0.012, seed=38) + 0.7 * blip("D5", 0.06)).at(0.045)


@effect(seconds=0.025, loudness_db=-35)
def menu_slide() -> Signal:
    """One notch of a slider."""
    return sine(note("A5"), 0.025).decay() + 0.5 * snap(2000, 0.008, seed=39)


@effect(seconds=0.36, loudness_db=-22)
def menu_select() -> Signal:
    """Up to the tonic."""
    tonic = 0.5 * blip("A5", 0.14) + 0.7 * bell("A5", 0.28)
    return (0.8 * blip("E5", 0.07) + tonic.at(0.06)).reverb(0.35, 0.2)


@effect(seconds=0.28, loudness_db=-25)
def menu_back() -> Signal:
    """Down to the tonic, and duller."""
    return sequence((blip("E5", 0.07), blip("A4", 0.15)), 0.06).lowpass(2200).reverb(0.25, 0.15)


@effect(seconds=0.42, loudness_db=-24)
def pause() -> Signal:
    """Three falling bells that stop short of the tonic."""
    notes = (bell("A5", 0.14), bell("E5", 0.14), bell("B4", 0.28))
    return sequence(notes, 0.065).lowpass(2800).reverb(0.35, 0.25)
