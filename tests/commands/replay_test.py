from support.program import ProgramTest


class ReplayTest(ProgramTest):
    def test_a_whole_run_is_small_and_verifies_with_its_mod_deleted(self):
        mod = self.write("mod.toml", "prefab.blast.blast.radius = 70")
        played = self.flakfall("sim", "--bot", "expert", "--players", 2, "--mod", mod, "--record", "a.replay").stdout
        mod.unlink()
        self.assertIn('"outcome":"won"', played)
        self.assertEqual(self.flakfall("replay", "a.replay", "--verify").stdout, played)
        self.assertLess((self.folder / "a.replay").stat().st_size, 300_000)
        self.assertEqual(list(self.home.iterdir()), [])

    def test_its_script_plays_the_same_game(self):
        game = ("--seed", 3, "--ticks", 6000)
        played = self.sim(*game, "--bot", "regular", "--record", "a.replay")
        script = self.write("script.txt", self.flakfall("replay", "a.replay", "--script").stdout)
        self.assertEqual(self.sim(*game, "--input", script), played)

    def test_a_bad_file_is_refused_by_name(self):
        self.sim("--ticks", 100, "--record", "a.replay")
        self.write("cut.replay", (self.folder / "a.replay").read_bytes()[:500])
        self.write("huge.replay", bytes(17 << 20))
        for name, cause in [("cut.replay", "cut off"), ("huge.replay", "larger than 16 MiB"), ("none", "does not exist")]:
            for flags in (["--verify"], []):
                self.assertRegex(self.flakfall("replay", name, *flags, status=1).stderr, f"{name} .*{cause}")

    def test_a_recording_that_cannot_be_made_is_reported(self):
        self.assertIn("not an ordinary file", self.flakfall("sim", "--ticks", 1, "--record", "home", status=1).stderr)
        self.assertIn("one game", self.flakfall("sim", "--games", 2, "--record", "a.replay", status=2).stderr)
