import json
import re
from pathlib import Path

from support.program import ROOT, ProgramTest, png

EXAMPLES = ROOT / "assets/examples"


class ModsTest(ProgramTest):
    def config(self, *arguments):
        return json.loads(self.flakfall("config", *arguments).stdout)

    def test_config_says_which_file_and_line_won(self):
        mod = self.write("my mod.toml", "\n[prefab.missile]\nhealth.max = 3.0\n")
        self.assertEqual(self.flakfall("config", "--mod", mod, "prefab.missile.health.max").stdout, "3\n")
        self.assertEqual(self.config("--mod", mod, "prefab.missile_fast.health.max", "--origin"),
                         {"value": 3, "file": str(mod), "line": 3})
        tree = self.config("--mod", mod, "--set", "prefab.missile.health.max=4", "--origin")
        self.assertEqual(tree["prefab"]["missile"]["health"]["max"]["file"], "--set")
        self.assertEqual(self.config("prefab.missile.gravity.acceleration", "--origin"),
                         {"value": 0, "file": None, "line": None})
        self.assertIn('Did you mean "gravity"?', self.flakfall("config", "prefab.missile.gravty.speed", status=2).stderr)

    def test_check_decodes_images_and_sounds_and_counts_the_errors(self):
        self.assertRegex(self.flakfall("check").stdout, "^No problems")
        self.write("mod/sprites/missile.png", png(9000, 9000, (0, 0, 0), rows=1))
        self.write("mod/sounds/kill.ogg", "not a sound")
        errors = self.flakfall("check", "--mod", "mod", status=1).stderr
        for words in ("9000 x 9000", "limit is 8192", "kill.ogg cannot be used", "2 errors."):
            self.assertIn(words, errors)

    def test_a_new_mod_is_sound_with_every_line_switched_on_and_is_never_overwritten(self):
        file = Path(re.search("Wrote (.*)", self.flakfall("new-mod", "första mod").stdout)[1])
        self.assertEqual(file, self.home / ".local/share/flakfall/mods/första mod/mod.toml")
        text = re.sub(r"^# ([\w.]+ = )", r"\1", file.read_text(), flags=re.MULTILINE)
        file.write_text(text)
        self.assertEqual(self.flakfall("check", "--mod", file.parent).stderr, "")
        self.assertEqual(self.config("--mod", file.parent, "mode.siege.turrets"), 3)
        self.assertEqual(self.config("mode.siege.turrets"), 6)
        self.assertIn("already exists", self.flakfall("new-mod", "första mod", status=1).stderr)
        self.assertEqual(file.read_text(), text)
        self.flakfall("new-mod", "../elsewhere", status=2)

    def test_a_prefab_that_spawns_itself_stops_the_game_by_name(self):
        mod = self.write("m.toml", "prefab.missile.timer = {seconds = 0.1, then = 'repeat', spawn = 'missile'}")
        self.assertIn('"missile" spawns without end', self.flakfall("sim", "--mod", mod, status=1).stderr)

    def test_the_tutorial_works_step_by_step(self):
        page = (ROOT / "docs/modding.md").read_text().split("\n## ")[1]
        steps = re.findall(r"```toml\n(.*?)```", page, flags=re.DOTALL)
        self.assertGreaterEqual(len(steps), 3)
        for count in range(1, len(steps) + 1):
            mod = self.write("first/mod.toml", "\n".join(steps[:count]))
            self.assertEqual(self.flakfall("check", "--mod", mod).stderr, "")
        self.assertTrue(self.entities("boulder", "--mod", mod, "--mode", "duel", "--ticks", 200))


class ExamplesTest(ProgramTest):
    def test_each_is_checked_and_played(self):
        examples = sorted(EXAMPLES.iterdir())
        self.assertEqual(len(examples), 16)
        for example in examples:
            self.assertEqual(self.flakfall("check", "--mod", example).stderr, "")
            self.assertGreater(self.sim("--mod", example, "--bot", "regular", "--ticks", 6000)["wave"], 1)

    def test_the_reskin_changes_the_picture_and_not_the_game(self):
        stock = self.sim("--ticks", 500, "--screenshot", "stock.png")
        self.assertEqual(self.sim("--ticks", 500, "--screenshot", "skin.png", "--mod", EXAMPLES / "reskin"), stock)
        self.assertNotEqual((self.folder / "stock.png").read_bytes(), (self.folder / "skin.png").read_bytes())

    def test_the_speed_change_reaches_an_heir(self):
        game = ("--input", self.write("s.txt", "0 spawn missile_fast 9 0"), "--ticks", 60)
        [stock] = self.entities("missile_fast", *game)
        [quick] = self.entities("missile_fast", *game, "--mod", EXAMPLES / "speed.toml")
        self.assertAlmostEqual(quick["transform"]["y"], 1.5 * stock["transform"]["y"], places=2)

    def test_the_new_enemy_comes_and_sheds_missiles(self):
        [comet] = self.entities("comet", "--mod", EXAMPLES / "new_enemy", "--ticks", 200)
        self.assertGreater(comet["gravity"]["gained_speed"], 0)
        script = self.write("s.txt", "0 spawn comet 600 0")
        shed = self.entities("missile", "--mod", EXAMPLES / "new_enemy", "--mode", "sandbox", "--input", script, "--ticks", 370)
        self.assertEqual(len(shed), 2)

    def test_the_twin_turret_fires_from_both_barrels(self):
        script = self.write("s.txt", "0 aim 533 0\n0 fire 3\n10 fire 3")
        shots = self.entities("interceptor", "--mod", EXAMPLES / "twin_turret.toml", "--input", script, "--ticks", 11)
        self.assertEqual([shot["transform"]["x"] > 533 for shot in shots], [False, True])
