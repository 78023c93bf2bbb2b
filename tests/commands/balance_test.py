import json
import statistics

from support.program import ProgramTest


class BalanceTest(ProgramTest):
    """A few seeds of what scripts/balance measures in full."""

    def games(self, count, *arguments):
        games = [json.loads(line) for line in self.flakfall("sim", "--games", count, *arguments).stdout.splitlines()]
        self.assertNotIn("playing", [game["outcome"] for game in games])
        return [game["wave"] for game in games]

    def test_doing_nothing_survives_wave_1_and_has_lost_by_wave_4(self):
        self.assertLessEqual(set(self.games(100)), {2, 3, 4})

    def test_skill_tells_and_no_game_stalls(self):
        medians = [statistics.median(self.games(9, "--bot", bot)) for bot in ("random", "novice", "regular", "expert")]
        self.assertEqual(medians, sorted(set(medians)))
