import json
import subprocess

from support.ports import commands, output_on_each_system
from support.program import ROOT, ProgramTest


class SameGamesTest(ProgramTest):
    def test_a_replay_recorded_on_each_system_verifies_on_the_others(self):
        for seed, (system, command) in enumerate(commands(self.folder).items()):
            for mode in ["siege", "classic"]:
                with self.subTest(system=system, mode=mode):
                    game = ["--mode", mode, "--bot", "expert", "--seed", str(seed), "--ticks", "7200"]
                    played = subprocess.run(command("sim", *game, "--record", f"{system}.replay"), cwd=self.folder,
                                            env=self.env, capture_output=True, check=True)
                    verified = output_on_each_system(self, "replay", f"{system}.replay", "--verify")
                    self.assertGreater(json.loads(verified)["score"], 0)
                    self.assertEqual(json.loads(verified), json.loads(played.stdout))

    def test_a_bot_plays_the_same_game_everywhere(self):
        result = output_on_each_system(self, "sim", "--bot", "regular", "--seed", "9", "--ticks", "7200", "--dump")
        self.assertGreater(json.loads(result)["score"], 0)

    def test_a_sound_in_opus_passes_the_check_everywhere(self):
        self.write("opus/sounds/kill.ogg", (ROOT / "tests/fixtures/media/opus.ogg").read_bytes())
        self.assertIn(b"No problems", output_on_each_system(self, "check", "--mod", "opus"))
