import json
import shutil

from support.program import ROOT, ProgramTest


class ProfileTest(ProgramTest):
    def test_export_and_import_move_every_released_sample(self):
        data = self.home / ".local/share/flakfall"
        for samples in ["1", "2", "3"]:
            shutil.copytree(ROOT / "tests/fixtures/stored" / samples, data)
            self.flakfall("export", f"{samples}.flakfall")
            shutil.rmtree(data)
        for samples in ["1", "2", "3", "2"]:
            self.assertEqual(self.flakfall("import", f"{samples}.flakfall").stderr, "")
        games = sum(json.loads((ROOT / "tests/fixtures/stored" / samples / "scores.json").read_text())["lifetime"]["games"]
                    for samples in ["1", "2", "3"])
        self.assertEqual(json.loads((data / "scores.json").read_text())["lifetime"]["games"], games)
        self.assertEqual(len(list(data.glob("runs/*.replay"))), 3)
        for replay in data.glob("*/*.replay"):
            self.flakfall("replay", replay, "--verify")

    def test_the_sample_of_a_profile_is_imported_whole(self):
        self.assertEqual(self.flakfall("import", ROOT / "tests/fixtures/stored/7.flakfall").stderr, "")
        data = self.home / ".local/share/flakfall"
        scores = json.loads((data / "scores.json").read_text())
        self.assertEqual([table["entries"][0]["score"] for table in scores["tables"] + scores["guests"]], [400, 750])
        self.assertEqual(json.loads((data / "missions.json").read_text())["received"][0]["medal"], 3)
        self.assertEqual((len(list(data.glob("mods/*.toml"))), len(list(data.glob("replays/*.replay")))), (1, 2))
        self.assertEqual(json.loads((self.home / ".config/flakfall/settings.json").read_text())["language"], "pt")

    def test_export_replaces_no_other_file(self):
        self.assertIn("does not end in .flakfall", self.flakfall("export", "mine.zip", status=2).stderr)
        notes = self.write("notes.flakfall", "my notes")
        self.assertIn("is not a Flakfall profile", self.flakfall("export", notes, status=1).stderr)
        self.assertEqual(notes.read_text(), "my notes")
