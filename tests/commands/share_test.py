import json

from support.program import ROOT, ProgramTest

SOLUTIONS = ROOT / "tests/fixtures/solutions"
OWN = """[mission.own]
in_set = "first_steps"
title = "Own"
mode = "mission"
sorties.one = { prefab = "missile", from = [40, -20], to = 40 }
bronze = {}
silver = {}
gold = {}
"""


class ShareTest(ProgramTest):
    def test_a_won_mission_becomes_a_code_whose_win_verifies_as_a_code_or_a_link(self):
        played = self.sim("--mission", "crossroads", "--input", SOLUTIONS / "crossroads.txt", "--record", "a.replay")
        code = self.flakfall("share", "a.replay").stdout
        self.assertRegex(code, r"\Aflakfall1:[\w-]+\n\Z")
        for text in (code, f"https://example.org/game/#{code[:50]}\n {code[50:]}"):
            verified = json.loads(self.flakfall("replay", text, "--verify").stdout)
            self.assertEqual([verified[key] for key in ("mission", "medal", "achieved")], ["crossroads", "gold", played["achieved"]])
        for command in (["replay", code[:-30], "--verify"], ["play", code[:-30]]):
            self.assertIn("cut off", self.flakfall(*command, status=1).stderr)
        self.assertIn("not a share code", self.flakfall("play", "crossroads", status=2).stderr)

    def test_a_game_that_won_no_mission_has_no_code(self):
        for game, cause in [(["--mission", "crossroads"], "does not win"), (["--ticks", 9], "not the replay of a mission")]:
            self.sim(*game, "--record", "a.replay")
            self.assertRegex(self.flakfall("share", "a.replay", status=1).stderr, f"a.replay .*{cause}")

    def test_a_mods_mission_is_found_by_option_or_in_the_mods_folder(self):
        self.sim("--mod", self.write("own.toml", OWN), "--mission", "own", "--record", "a.replay")
        self.assertIn("--mod", self.flakfall("share", "a.replay", status=1).stderr)
        code = self.flakfall("share", "a.replay", "--mod", "own.toml").stdout
        self.assertIn('"medal":"gold"', self.flakfall("replay", code, "--verify").stdout)
        self.write("home/.local/share/flakfall/mods/own.toml", OWN)
        self.assertEqual(self.flakfall("share", "a.replay").stdout, code)

    def test_a_trace_has_each_event_and_then_the_result(self):
        game = ("--mission", "crossroads", "--input", SOLUTIONS / "crossroads.txt")
        *events, result = map(json.loads, self.flakfall("sim", *game, "--trace").stdout.splitlines())
        self.assertEqual(result, self.sim(*game))
        self.assertEqual([event["tick"] for event in events if event["event"] == "fired"], [418, 910, 1193])
        first = next(event for event in events if event["event"] == "spawned" and event["prefab"] == "missile")
        self.assertEqual(first["at"][1], -20)
        self.assertEqual(sum(event["event"] == "died" and event["prefab"].startswith("missile") for event in events), 18)
