import os

from PIL import Image

from support.desktop import WindowTest
from support.ports import LONE_MISSILE


def is_white(red, green, blue):
    return min(red, green, blue) > 220


class InWindowTest(WindowTest):
    def test_a_game_starts_unpaused_and_a_shot_scores(self):
        third_digit = (49, 20, 60, 42)
        self.open_game("--mode", "siege", "--mod", self.write("lone.toml", LONE_MISSILE))
        self.wait_until(lambda: self.count_pixels((20, 20, 34, 42), is_white), "the score")
        self.assertEqual(self.count_pixels(third_digit, is_white), 0)
        self.click(1000, 400)
        self.wait_until(lambda: self.count_pixels(third_digit, is_white), "a score of three digits")
        screen = (self.folder / "Xvfb_screen0").read_bytes()
        Image.frombytes("RGB", (1600, 1000), screen[-4 * 1600 * 1000:], "raw", "BGRX").save(os.environ["FLAKFALL_SCREENSHOT"])
        self.close_game()
