import json
import zlib

from support.desktop import FOOTER, WindowTest
from support.program import PROGRAM


def is_white(red, green, blue):
    return min(red, green, blue) > 220


def is_orange(red, green, blue):
    return red > 220 and 80 < green < 190 and blue < 110


class PlayTest(WindowTest):
    def test_clicking_through_the_title_and_shooting_a_missile_raises_the_score(self):
        # One missile hangs in the sky, and the blast is so small that only a true aim hits it.
        sets = ["prefab.missile.gravity.speed=0", "prefab.blast.blast.radius=4", "prefab.missile.score.points=777",
                "mode.siege.children.lone={prefab='missile',offset=[1000,400]}"]
        self.env["SDL_AUDIODRIVER"] = "no such device"
        self.open_game("--record", self.folder / "a.replay", *(word for assignment in sets for word in ("--set", assignment)))
        last_digit = (49, 20, 60, 42)

        self.click(640, 406)  # Play, under the first lesson
        self.click(640, FOOTER)  # Siege
        self.click(640, FOOTER)  # with the first battery
        self.wait_until(lambda: self.count_pixels((20, 20, 34, 42), is_white), "the score")
        self.assertGreater(self.count_pixels((985, 380, 1015, 420), is_orange), 0)
        self.assertEqual(self.count_pixels(last_digit, is_white), 0)
        self.click(1000, 400)
        self.wait_until(lambda: self.count_pixels(last_digit, is_white), "a score of three digits")
        self.close_game()

        self.assertEqual(json.loads(self.flakfall("replay", "a.replay", "--verify").stdout)["score"], 777)

    def test_the_difficulty_that_was_last_chosen_is_played_after_a_restart(self):
        settings = self.home / ".config/flakfall/settings.json"
        self.open_game()
        self.click(640, 406)  # Play, under the first lesson
        self.xdotool("key", "d")
        self.wait_until(settings.exists, "the choice to be saved")
        self.close_game()

        self.open_game()
        for place in [(640, 406), (640, FOOTER), (640, FOOTER)]:
            self.click(*place)
        self.wait_until(lambda: self.count_pixels((20, 20, 34, 42), is_white), "the score")
        self.close_game()
        replay = next(self.home.glob(".local/share/flakfall/runs/*.replay")).read_bytes()
        self.assertIn(b'"difficulty":"hard"', zlib.decompress(replay[28:]))

    def test_f11_and_alt_enter_leave_and_enter_fullscreen(self):
        self.open_game("--size", "800x600")
        for key, size in [("F11", "800x600"), ("alt+Return", "1600x1000")]:
            self.xdotool("key", key)
            self.wait_until(lambda: size in self.xdotool("getactivewindow", "getwindowgeometry"), size)

    def test_the_game_plays_on_when_its_messages_cannot_be_written(self):
        mod = self.write("warns.toml", "prefab.missile.gravity.speed = 0")
        for redirection in ["2>/dev/full", "2>&-"]:
            self.game = self.start("sh", "-c", f'exec "$0" --mode siege --mod "$1" {redirection}', PROGRAM, mod)
            runs = self.home / ".local/share/flakfall/runs"
            self.wait_until(lambda: list(runs.glob("*.journal")), "the run to be saved twice")
            self.close_game()
            self.assertEqual({lock.read_text() for lock in runs.glob("*.lock")}, {""})
