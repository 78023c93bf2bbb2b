"""Turn a song's notation into a track for each part of the band."""

import voices
from loop import Loop
from notation import (
    ACCENTS,
    BASS_RATIOS,
    STEPS,
    Beat,
    Section,
    Song,
    chord_pitches,
    melody_notes,
    pattern_hits,
)
from synth import Signal, frames

PICKUP = {"high_tom": ".............o..", "low_tom": "..............xo"}  # Ends a fourth bar.
DRY_DRUMS = ("kick", "hat", "open_hat")


class Arrangement:
    """One time round a song."""

    def __init__(self, song: Song) -> None:
        self.song = song
        self.step = 60 / song.bpm / 4
        self.bar = STEPS * self.step
        self.seconds = self.bar * sum(len(section.chords.split()) for section in song.sections)

        self.lead = Loop.silence(self.seconds)
        self.arpeggio = Loop.silence(self.seconds)
        self.pad_left = Loop.silence(self.seconds)
        self.pad_right = Loop.silence(self.seconds)
        self.bass = Loop.silence(self.seconds)
        self.dry_drums = Loop.silence(self.seconds)
        self.wet_drums = Loop.silence(self.seconds)
        self._kicks: list[float] = []

        start = 0.0
        for section in song.sections:
            self._play_section(section, start)
            start += self.bar * len(section.chords.split())
        self._pump()

    def _play_section(self, section: Section, start: float) -> None:
        chords = section.chords.split()
        self.wet_drums.play(voices.drum_kit()["crash"], start, 1 if section.doubled else 0.6)
        for note in melody_notes(section.melody, len(chords)):
            when = start + note.step * self.step
            sound = voices.lead(note.pitch, note.steps * self.step, self.song.brightness)
            self.lead.play(sound, when)
            if section.doubled:
                self.lead.play(voices.chime(2 * note.pitch), when, 0.3)
        for index, chord in enumerate(chords):
            when = start + index * self.bar
            self._play_chord(section, chord, when)
            if index == len(chords) - 1:
                self._play_drums({**section.beat, **section.fill}, when)
            else:
                self._play_drums({**section.beat, **(PICKUP if index % 4 == 3 else {})}, when)

    def _play_chord(self, section: Section, chord: str, start: float) -> None:
        root, voicing = chord_pitches(chord)
        brightness = self.song.brightness
        for pitch in voicing:
            self.pad_left.play(voices.pad(pitch, self.bar, brightness, 0.005), start - 0.08)
            self.pad_right.play(voices.pad(pitch, self.bar, brightness, -0.004), start - 0.08)
        for step, steps, symbol in pattern_hits(section.bass):
            sound = voices.bass(root * BASS_RATIOS[symbol], steps * self.step, brightness)
            self.bass.play(sound, start + step * self.step)
        for step, _, symbol in pattern_hits(section.arpeggio):
            octave, degree = divmod(int(symbol), len(voicing))
            sound = voices.pluck(voicing[degree] * 2**octave, brightness)
            self.arpeggio.play(sound, start + step * self.step, 0.75 if step % 4 else 1)

    def _play_drums(self, beat: Beat, start: float) -> None:
        for drum, pattern in beat.items():
            track = self.dry_drums if drum in DRY_DRUMS else self.wet_drums
            for step, _, symbol in pattern_hits(pattern):
                when = start + step * self.step
                track.play(voices.drum_kit()[drum], when, ACCENTS[symbol])
                if drum == "kick":
                    self._kicks.append(when)

    def _pump(self) -> None:
        """Duck the pad and bass under each kick."""
        dip = Signal([self.song.pump] * frames(3 * self.step)).fade(0.008, 2.6 * self.step)
        envelope = Signal(1 - x for x in dip)
        for track in (self.pad_left, self.pad_right, self.bass):
            for kick in self._kicks:
                track.duck(envelope, kick)
