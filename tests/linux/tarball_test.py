"""The tarball, which scripts/test-linux has unpacked, and runs on Debian 11."""

import re
import subprocess

from support.program import ROOT, ProgramTest

UNPACKED = ROOT / "build/test-linux/tarball"
GLIBC_LIBRARIES = {"libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "ld-linux-x86-64.so.2"}


def read_elf(option):
    return subprocess.check_output(["readelf", "--wide", option, UNPACKED / "bin/flakfall"], text=True)


class ContentsTest(ProgramTest):
    def test_the_program_needs_only_the_libraries_of_glibc(self):
        needed = set(re.findall(r"\(NEEDED\).*\[(.*)\]", read_elf("--dynamic")))
        self.assertIn("libc.so.6", needed)
        self.assertLessEqual(needed, GLIBC_LIBRARIES)
        self.assertNotRegex(read_elf("--dynamic"), "RPATH|RUNPATH")

    def test_no_symbol_is_newer_than_glibc_2_28(self):
        versions = re.findall(r"Name: (\S+)", read_elf("--version-info"))
        self.assertIn("GLIBC_2.2.5", versions)
        for version in versions:
            self.assertRegex(version, r"^GLIBC_2\.([0-9]|1[0-9]|2[0-8])(\.[0-9]+)?$")

    def test_the_desktops_libraries_are_loaded_at_run_time(self):
        program = (UNPACKED / "bin/flakfall").read_bytes()
        for library in ["X11.so.6", "Xrandr.so.2", "Xcursor.so.1", "wayland-client.so.0", "decor-0.so.0", "GL.so.1",
                        "EGL.so.1", "asound.so.2", "pulse-simple.so.0", "pipewire-0.3.so.0", "udev.so.1", "dbus-1.so.3"]:
            self.assertTrue(f"lib{library}\0".encode() in program, library)

    def test_the_font_and_the_licences_are_there(self):
        self.assertTrue((UNPACKED / "share/flakfall/fonts/Play-Regular.ttf").is_file())
        licences = {file.stem for file in (UNPACKED / "share/doc/flakfall/licences").glob("*.txt")}
        self.assertLessEqual({"fonts-play", "gcc-runtime", "libsdl2", "freetype", "harfbuzz", "opus", "libcli11"}, licences)

    def test_every_kind_of_picture_and_sound_loads(self):
        for file in (ROOT / "tests/fixtures/media").iterdir():
            kind = "sounds" if file.suffix in (".wav", ".ogg", ".mp3") else "sprites"
            self.write(f"mod/{kind}/{file.name.replace('.', '_')}{file.suffix}", file.read_bytes())
        self.flakfall("check", "--mod", self.folder / "mod")

    def test_the_system_that_it_runs_on_has_no_sdl(self):
        libraries = subprocess.check_output([ROOT / "scripts/cross/in-debian", "bullseye", "ldconfig", "-p"], text=True)
        self.assertIn("libX11", libraries)
        self.assertNotIn("SDL", libraries)
