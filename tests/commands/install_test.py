import json
import os
import re
import shutil
import subprocess
import unittest

from support.program import ROOT, ProgramTest

BUILD = os.environ["FLAKFALL_BUILD"]


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


class InstallTest(ProgramTest):
    def check_prefix(self, prefix):
        (prefix / "share/flakfall/extra.toml").write_text("[mode.extra]\nextends = 'sandbox'\n")
        result = self.flakfall("sim", "--mode", "extra", "--ticks", 1, program=prefix / "bin/flakfall")
        self.assertEqual(json.loads(result.stdout)["mode"], "extra")
        for file in ["applications/*.desktop", "icons/hicolor/scalable/apps/*.svg", "metainfo/*.xml", "man/man6/*.6"]:
            self.assertEqual(len(list((prefix / "share").glob(file))), 1, file)

    def test_an_installed_game_uses_its_own_assets_wherever_it_is_moved(self):
        output_of(os.environ["CMAKE"], "--install", BUILD, "--prefix", self.folder / "a")
        self.check_prefix((self.folder / "a").rename(self.folder / "b"))

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "needs Debian's packaging tools")
    def test_the_deb_holds_the_whole_game(self):
        output_of(os.environ["CPACK"], "--config", f"{BUILD}/CPackConfig.cmake", "-B", self.folder)
        deb = next(self.folder.glob("*.deb"))
        for package in ["fonts-play", "libsdl2-2.0", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf", "zlib1g"]:
            self.assertIn(package, output_of("dpkg-deb", "--field", deb, "Depends"))
        output_of("dpkg-deb", "--extract", deb, self.folder / "deb")
        self.check_prefix(self.folder / "deb/usr")

    def test_the_manual_page_has_every_option_and_the_version_is_the_released_one(self):
        page = (ROOT / "packaging/linux/flakfall.6").read_text().replace("\\-", "-")
        for command in ["play", "sim", "check", "config", "replay"]:
            for option in re.findall(r"--[a-z]+", self.flakfall(command, "--help").stdout):
                self.assertIn(option, page)
        version = self.flakfall("--version").stdout.split()[1]
        self.assertIn(f'version="{version}"', next(ROOT.glob("packaging/linux/*.xml")).read_text())
        self.assertIn("Examples:", self.flakfall("--help").stdout)
