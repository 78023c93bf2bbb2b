import json
import os
import struct
import subprocess

from support.program import PROGRAM, ProgramTest


class SimTest(ProgramTest):
    def test_prints_one_line_with_the_fixed_fields_and_saves_nothing(self):
        result = self.flakfall("sim", "--seed", 7, "--ticks", 60)
        self.assertRegex(result.stdout, r'^\{"mode":"siege","seed":7,"ticks":60,"wave":1,"score":0,'
                                        r'"cities":5,"outcome":"playing","hash":"[0-9a-f]{16}",'
                                        r'"battery":"flak","alert":0\}\n$')
        self.assertEqual(result.stderr, "")
        self.assertEqual(list(self.home.iterdir()), [])

    def test_games_use_consecutive_seeds_and_a_bot_outlasts_no_input(self):
        lines = self.flakfall("sim", "--seed", 4, "--games", 2).stdout.splitlines()
        idle = [json.loads(line) for line in lines]
        self.assertEqual([(game["seed"], game["outcome"]) for game in idle], [(4, "lost"), (5, "lost")])
        self.assertEqual(idle[1], self.sim("--seed", 5))
        self.assertGreater(self.sim("--seed", 4, "--bot", "regular")["wave"], idle[0]["wave"] + 2)

    def test_a_script_spawns_and_shoots_and_the_dump_shows_it(self):
        script = self.write("moves.txt", "0 spawn missile 300 0\n0 aim 300 140\n70 fire\n")
        game = ("--mode", "sandbox", "--input", script, "--set", "prefab.missile.gravity.speed=60")
        [missile] = self.entities("missile", *game, "--ticks", 60)
        self.assertAlmostEqual(missile["transform"]["y"], 60, places=2)
        self.assertEqual((missile["transform"]["x"], missile["transform"]["rotation"]), (300, 180))
        self.assertEqual((missile["health"]["current"], missile["health"]["max"]), (1, 1))
        self.assertEqual(self.sim(*game, "--ticks", 200)["score"], missile["score"]["points"])

    def test_the_dump_has_the_mode_and_the_state_that_the_game_adds(self):
        script = self.write("moves.txt", "0 spawn missile 300 0\n0 aim 300 140\n70 fire\n")
        game = ("--mode", "sandbox", "--input", script, "--set", "prefab.missile.gravity.speed=60")
        [shot] = self.entities("interceptor", *game, "--ticks", 75)
        self.assertEqual(shot["owner"], {"player": 1})
        turrets = [item["id"] for item in self.sim(*game, "--ticks", 75, "--dump")["entities"] if "turret" in item]
        self.assertIn(shot["shot"]["turret"], turrets)
        [missile] = self.entities("missile", *game, "--ticks", 135)
        self.assertGreater(missile["dead"]["ticks"], 0)
        self.assertEqual(missile["inert"], {})
        director = self.sim("--mode", "classic", "--wave", 3, "--ticks", 5, "--dump")["director"]
        self.assertEqual((director["mode"]["field"], director["rounds"]["phase"]), ([256, 231], "siren"))
        self.assertEqual((director["rulings"]["cease_fire"], director["rulings"]["score_multiplier"]), (True, 2))

    def test_upgrades_are_declined_unless_a_pick_is_to_come(self):
        self.assertGreater(self.sim("--ticks", 4000)["wave"], 1)
        script = self.write("pick.txt", "4000 pick 1")
        self.assertEqual([self.sim("--input", script, "--ticks", ticks)["wave"] for ticks in (4000, 4002)], [1, 2])

    def test_a_difficulty_and_a_starting_wave_can_be_chosen(self):
        script = self.write("one.txt", "0 spawn missile 9 0")
        speeds = [self.entities("missile", "--input", script, "--ticks", 1, "--difficulty", name)[0]["gravity"]["speed"]
                  for name in ("easy", "normal", "hard")]
        self.assertEqual(speeds, sorted(set(speeds)))
        self.assertTrue(any(self.entities(boss, "--wave", 10, "--ticks", 200) for boss in ("boss_hive", "boss_mirage")))

    def test_classic_has_its_names_its_silos_and_two_players(self):
        game = ("--mode", "classic", "--input", self.write("s.txt", "130 fire 3"), "--ticks", 140)
        self.assertEqual([silo["turret"]["ammo_left"] for silo in self.entities("silo", *game)], [10, 10, 9])
        self.assertEqual([len(self.entities(name, *game)) for name in ("classic_city", "icbm")], [6, 4])
        result = self.sim("--mode", "classic_tournament", "--players", 2, "--bot", "regular")
        self.assertEqual((result["outcome"], result["score"]), ("lost", max(result["scores"])))
        self.assertGreater(min(result["scores"]), 3000)

    def test_a_date_gives_one_game_whatever_the_seed_or_difficulty(self):
        day = ("--date", "2027-01-31", "--ticks", 900)
        result = self.sim(*day)
        self.assertEqual((result["mode"], result["date"], len(result["twists"])), ("daily", "2027-01-31", 2))
        overruled = self.flakfall("sim", *day, "--seed", 9, "--difficulty", "hard")
        self.assertEqual(json.loads(overruled.stdout), result)
        self.assertIn("--seed is not used", overruled.stderr)
        self.assertIn('"date":"2027-02-01"', self.flakfall("sim", *day, "--games", 2).stdout)
        self.assertIn("not a date", self.flakfall("sim", "--date", "2027-02-30", status=2).stderr)
        self.assertIn("daily", self.flakfall("sim", *day, "--mode", "classic", status=2).stderr)

    def test_a_mission_reports_its_medal(self):
        self.assertEqual(self.sim("--mission", "aim_ahead")["medal"], "none")
        self.assertIn('"aim_ahead"', self.flakfall("sim", "--mission", "aim_ahed", status=2).stderr)

    def test_progress_shows_on_a_terminal(self):
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        subprocess.run([PROGRAM, "sim", "--games", "3", "--ticks", "9"], env=self.env, stdout=subprocess.DEVNULL,
                       stderr=theirs, check=True)
        seen = b""
        while not seen.endswith(b"\n"):
            seen += os.read(ours, 999)
        self.assertIn(b"3 of 3 games: 0 won, median last wave 1", seen)

    def test_a_screenshot_needs_no_display(self):
        self.sim("--ticks", 600, "--screenshot", "shot.png")
        picture = (self.folder / "shot.png").read_bytes()
        self.assertEqual(struct.unpack(">II", picture[16:24]), (1280, 720))
        self.assertGreater(len(picture), 50_000)
        self.assertIn("cannot be written", self.flakfall("sim", "--ticks", 1, "--screenshot", "no/x.png", status=1).stderr)

    def test_a_missing_or_broken_asset_names_its_file_and_line(self):
        assets = self.copy_of_assets()
        (assets / "sprites/missile.svg").unlink()
        (assets / "sprites/city.svg").write_text("<svg width='1'")
        (assets / "sounds/kill.wav").write_text("not a sound")
        errors = self.flakfall("sim", "--assets", assets, status=1).stderr
        self.assertRegex(errors, r'missiles\.toml:\d+:\d+: error: there is no image named "missile"')
        self.assertRegex(errors, r"defences\.toml:\d+:\d+: error: the image .*city\.svg cannot be used")
        self.assertRegex(errors, r"effects\.toml:\d+:\d+: error: the sound .*kill\.wav cannot be used")
        self.assertIn("--assets", self.flakfall("sim", "--assets", "nowhere", status=1).stderr)

    def test_bad_usage_is_status_2(self):
        for arguments, words in [(["simm"], 'Did you mean "sim"?'), (["sim", "--seed", "-1"], "whole number"),
                                 (["sim", "--mode", "seige"], 'Did you mean "siege"?'),
                                 (["sim", "--bot", "x"], "regular"), (["--size", "big"], "1280x720")]:
            self.assertIn(words, self.flakfall(*arguments, status=2).stderr)

    def test_without_a_display_the_game_points_to_sim(self):
        self.env["SDL_VIDEODRIVER"] = "x11"  # So that a real screen is never taken over.
        self.assertIn("flakfall sim", self.flakfall("--mute", status=1).stderr)
