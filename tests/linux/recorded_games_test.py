import json

from support.program import ROOT, ProgramTest


class RecordedGamesTest(ProgramTest):
    def test_each_recorded_game_gives_the_result_that_stands_beside_it(self):
        replays = sorted((ROOT / "tests/fixtures/replays").glob("*.replay"))
        self.assertGreaterEqual(len(replays), 10)
        for replay in replays:
            with self.subTest(replay=replay.name):
                result = json.loads(self.flakfall("replay", replay, "--verify").stdout)
                expected = json.loads(replay.with_suffix(".json").read_text())
                self.assertEqual({key: result[key] for key in expected}, expected)
