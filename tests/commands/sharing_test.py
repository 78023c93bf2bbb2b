import json
import shutil
import struct
import zipfile
from pathlib import Path

from support.program import ROOT, ProgramTest, png

SLOW = "prefab.missile.gravity.speed = 7\n"
FONT = Path("/usr/share/fonts/truetype/play/Play-Regular.ttf")
MEDIA = ROOT / "tests/fixtures/media"


class SharingTest(ProgramTest):
    def zip(self, files, name="mod.zip", method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(self.folder / name, "w", method) as archive:
            for inner, content in files.items():
                archive.writestr(inner, content)
        return self.folder / name

    def speed_with(self, mod):
        result = self.flakfall("config", "prefab.missile.gravity.speed", "--mod", mod)
        self.assertEqual(result.stderr, "")
        return json.loads(result.stdout)

    def refusal_of(self, mod):
        errors = self.flakfall("check", "--mod", mod, status=1).stderr
        self.assertTrue(errors.startswith(f"{mod}: error: "), errors)
        return errors

    def test_a_zip_loads_as_archivers_write_it(self):
        for folder in ["", "./", "замок/", "downloads/castle 1.2/", "examples/", "castle\\"]:
            with self.subTest(folder):
                self.assertEqual(self.speed_with(self.zip({
                    f"{folder}mod.toml": SLOW, f"{folder}README.txt": "", f"{folder}.DS_Store": "\0",
                    f"__MACOSX/{folder}._mod.toml": "\0\5"}, "城.ZIP")), 7)

    def test_pictures_sounds_music_and_fonts_are_read_from_a_zip(self):
        files = {"m/sprites/sky_dusk.png": png(4, 4, (0, 200, 0)), "m/sounds/kill.wav": (MEDIA / "8k_8bit.wav").read_bytes(),
                 "m/music/dusk.ogg": (MEDIA / "tone.ogg").read_bytes(), "m/mod.toml": "look.fonts.bold = ['own.ttf']",
                 "m/fonts/own.ttf": FONT.read_bytes()}
        for name, content in files.items():
            self.write(name, content)
        self.assertEqual(self.flakfall("check", "--mod", self.zip(files)).stderr, "")
        pictures = []
        for mods in [["--mod", "m"], ["--mod", "mod.zip"], []]:
            self.sim("--ticks", 30, "--screenshot", "out.png", *mods)
            pictures.append((self.folder / "out.png").read_bytes())
        self.assertEqual(pictures[0], pictures[1])
        self.assertNotEqual(pictures[0], pictures[2])

    def test_an_error_names_the_file_within_the_zip(self):
        self.zip({"castle/mod.toml": "\nprefab.missile.gravity.sped = 1"})
        self.assertIn("mod.zip/castle/mod.toml:2:", self.flakfall("check", "--mod", "mod.zip", status=1).stderr)

    def test_a_zip_that_is_damaged_too_large_or_leads_out_is_refused_by_name(self):
        whole = self.zip({"mod.toml": SLOW}, method=zipfile.ZIP_STORED).read_bytes()
        self.assertIn("damaged or cut off", self.refusal_of(self.write("cut.zip", whole[:-30])))
        self.assertIn('"mod.toml" in it is damaged', self.refusal_of(self.write("bit.zip", whole.replace(b"= 7", b"= 8"))))
        size = struct.pack("<II", len(SLOW), len(SLOW))
        for claimed, words in [(2**30, "more than 256 MiB"), (3, "damaged")]:
            self.assertIn(words, self.refusal_of(self.write("size.zip", whole.replace(size, struct.pack("<II", len(SLOW), claimed)))))
        self.assertIn("more than 10000 files", self.refusal_of(self.zip({f"{n}.toml": "" for n in range(10_001)})))
        self.assertIn("no mod in this zip", self.refusal_of(self.zip({"readme.txt": ""})))
        for name in ["../out.toml", "a/../../out.toml", "/out.toml", "C:\\out.toml", "..\\out.toml"]:
            self.assertIn("leads out of the zip", self.refusal_of(self.zip({name: SLOW})))
        link = zipfile.ZipInfo("mod.toml")
        link.external_attr = 0o120777 << 16
        self.assertIn("is a link", self.refusal_of(self.zip({link: "../out.toml"})))

    def test_pack_checks_a_mod_and_zips_what_belongs_to_it(self):
        self.flakfall("new-mod", "slott å")
        mod = self.home / ".local/share/flakfall/mods/slott å"
        for name, content in {"mod.toml": SLOW, "LICENSE": "", "mod.toml~": "=", "art.xcf": ""}.items():
            (mod / name).write_text(content)
        (mod / "sprites/missile.png").write_bytes(png(2, 2, (9, 9, 9)))
        self.assertIn("art.xcf: warning", self.flakfall("pack", "slott å").stderr)
        with zipfile.ZipFile(self.folder / "slott å.zip") as archive:
            self.assertEqual(archive.namelist(), ["slott å/mod.toml", "slott å/sprites/missile.png", "slott å/LICENSE"])
        self.assertEqual(self.speed_with("slott å.zip"), 7)

        notes = self.write("notes.zip", "mine")
        self.flakfall("pack", mod, "-o", notes, status=1)
        self.assertEqual(notes.read_text(), "mine")
        self.flakfall("pack", mod, "-o", "out", status=2)
        self.assertIn("no zip is written", self.flakfall("pack", self.write("bad.toml", "="), status=1).stderr)
        self.assertFalse((self.folder / "bad.zip").exists())

    def test_art_that_is_not_drawn_as_it_was_made_is_a_warning(self):
        self.write("m/sprites/city.svg", "<svg width='9' height='9'><text>A</text></svg>")
        self.assertRegex(self.flakfall("check", "--mod", "m").stderr, r"city\.svg: warning: <text> is not drawn\n.*paths")

    def test_a_replay_names_its_mode_when_the_mod_is_gone(self):
        mod = shutil.copy(ROOT / "assets/examples/short_mode.toml", self.folder)
        played = self.sim("--mod", mod, "--mode", "skirmish", "--ticks", 99, "--record", "a.replay")
        (self.folder / "short_mode.toml").unlink()
        self.assertEqual(played["mode"], "skirmish")
        self.assertEqual(json.loads(self.flakfall("replay", "a.replay", "--verify").stdout), played)

    def test_every_stock_file_and_a_new_mod_point_to_the_schema(self):
        self.flakfall("new-mod", "mine")
        schema = self.flakfall("schema").stdout
        for file in [*(ROOT / "assets").rglob("*.toml"), *self.home.rglob("mod.toml")]:
            directive, path = file.read_text().split("\n")[0].split(" ")
            self.assertEqual(directive, "#:schema", file)
            self.assertTrue((file.parent / path).read_text() == schema, file)
