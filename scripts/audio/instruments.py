"""The layers that sounds are built from. Each peaks near 1, so gains read as a balance."""

from synth import Control, Signal, crackle, fm, glide, mix, noise, note, sine, square, supersaw

# The (frequency ratio, gain) of each mode of a struck plate.
PLATE_MODES = ((1.0, 1.0), (1.59, 0.7), (2.32, 0.8), (2.92, 0.5), (4.17, 0.4), (5.43, 0.25))


def snap(centre: float, seconds: float, seed: int) -> Signal:
    """A transient: a flick of noise around centre."""
    return noise(seconds, seed).bandpass(centre).decay(0.0005).normalised()


def thump(start: float, end: float, seconds: float) -> Signal:
    """A falling drum tone, overdriven so that small speakers carry it."""
    return sine(glide(start, end, seconds / 8), seconds).decay().saturate(2.5)


def roar(start: float, end: float, seconds: float, seed: int) -> Signal:
    """The body of an explosion: noise that darkens from start to end."""
    fire = noise(seconds, seed).lowpass(glide(start, end, seconds / 5), 1.0).highpass(130)
    return fire.saturate(3).decay(0.002, 28).normalised()


def debris(centre: float, seconds: float, seed: int) -> Signal:
    """Crunchy fragments that thin out."""
    grains = crackle(glide(1500, 60, seconds / 2), seconds, seed).bandpass(centre, 1.5)
    return grains.saturate(2.5).lowpass(3 * centre).decay(drop_db=24).normalised()


def whoosh(centre: Control, seconds: float, seed: int) -> Signal:
    """Rushing air that swells quickly and passes."""
    air = noise(seconds, seed).bandpass(centre, 2).bandpass(centre)
    return air.fade(0.12 * seconds, 0.85 * seconds).normalised()


def metal(pitch: float, seconds: float) -> Signal:
    """A struck plate, whose higher modes die sooner."""
    return mix(
        gain * sine(pitch * ratio, seconds / ratio**0.5).decay(0.0005)
        for ratio, gain in PLATE_MODES
    ).normalised()


def bell(name: str, seconds: float) -> Signal:
    """A glassy note that mellows as it rings."""
    pitch = note(name)
    glass = fm(pitch, seconds, 2, glide(1.3, 0.2, 0.08)).decay(0.002)
    return 0.85 * glass + 0.2 * sine(2.004 * pitch, 0.7 * seconds).decay(0.002)


def blip(name: str, seconds: float) -> Signal:
    """A rounded square-wave note."""
    pitch = note(name)
    tone = square(pitch, seconds).lowpass(glide(5 * pitch, 1.5 * pitch, seconds / 3))
    return tone.decay(0.002, 20).normalised()


def brass(names: str, seconds: float, brightness: float = 4000) -> Signal:
    """A synth-brass note or chord, such as "A3 C4 E4"."""
    chord = mix(supersaw(note(name), seconds) for name in names.split())
    swept = chord.lowpass(glide(brightness, brightness / 3, seconds / 2), 1.1)
    return swept.decay(0.006, 14).normalised()
