from support.program import ProgramTest


class ReplayTest(ProgramTest):
    def test_a_script_holds_releases_and_uses_the_special_and_its_replay_prints_that(self):
        script = "0 aim 600 200\n10 hold\n60 release\n70 special\n"
        world = self.sim("--input", self.write("in.txt", script), "--ticks", 72, "--dump", "--record", "a.replay")
        self.assertEqual(sum(entity["turret"]["ammo"] - entity["turret"]["ammo_left"]
                             for entity in world["entities"] if "turret" in entity), 3)
        self.assertLess(world["director"]["special"]["charge"][0], 0.01)
        self.assertEqual(self.flakfall("replay", "a.replay", "--script").stdout, script)

    def test_a_whole_run_is_small_and_verifies_with_its_mod_deleted(self):
        mod = self.write("mod.toml", "prefab.blast.blast.radius = 70")
        played = self.flakfall("sim", "--bot", "builder", "--difficulty", "easy", "--players", 2, "--mod", mod, "--record", "a.replay").stdout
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
        self.write("huge.replay", bytes(66 << 20))
        for name, cause in [("cut.replay", "cut off"), ("huge.replay", "larger than 65 MiB"), ("none", "does not exist")]:
            for flags in (["--verify"], []):
                self.assertRegex(self.flakfall("replay", name, *flags, status=1).stderr, f"{name} .*{cause}")

    def test_a_recording_that_cannot_be_made_is_reported(self):
        self.assertIn("not an ordinary file", self.flakfall("sim", "--ticks", 1, "--record", "home", status=1).stderr)
        self.assertIn("one game", self.flakfall("sim", "--games", 2, "--record", "a.replay", status=2).stderr)

    def test_a_game_with_very_many_prefabs_reads_back(self):
        mod = self.write("many.toml", "".join(f'prefab.p{n}.extends = "bomber"\n' for n in range(6100)))
        played = self.flakfall("sim", "--ticks", 10, "--mod", mod, "--record", "a.replay").stdout
        self.assertGreater(int.from_bytes((self.folder / "a.replay").read_bytes()[24:28], "little"), 4 << 20)
        self.assertEqual(self.flakfall("replay", "a.replay", "--verify").stdout, played)

    def test_rules_too_large_to_be_saved_are_told_beforehand(self):
        heirs = "".join(f'prefab.{"p" * 3000}{n}.extends = "missile"\n' for n in range(1000))
        mod = self.write("large.toml", heirs)
        self.assertIn("cannot be saved or recorded", self.flakfall("check", "--mod", mod).stderr)
        refused = self.flakfall("sim", "--mod", mod, "--record", "a.replay", status=1)
        self.assertIn("its rules would take more than 16 MiB", refused.stderr)
        self.assertEqual(refused.stdout, "")
