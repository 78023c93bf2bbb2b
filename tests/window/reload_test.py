from support.desktop import WindowTest
from support.program import png

COLUMN = (280, 150, 320, 560)
MOD = """
[prefab.missile]
gravity.speed = {}
sprite.size = [20, 40]
glow = false
trail = false
effects = false
[mode.sandbox]
children.lone = {{ prefab = "missile", offset = [300, 200] }}
"""


def is_green(red, green, blue):
    return green > 240 and red < 20 and blue < 20


def is_error_red(red, green, blue):
    return red > 240 and green < 110


class ReloadTest(WindowTest):
    def test_a_sprite_and_a_speed_change_in_the_running_game_and_an_error_shows_until_fixed(self):
        self.write("mod/mod.toml", MOD.format(0))
        self.open_game("--mode", "sandbox", "--mod", self.folder / "mod")
        self.assertEqual(self.count_pixels(COLUMN, is_green), 0)

        self.write("mod/sprites/Missile.PNG", png(500, 300, (0, 255, 0)))
        pixels = self.wait_until(lambda: self.find_pixels(COLUMN, is_green), "the new sprite")
        self.assertAlmostEqual(len(pixels), 25 * 50, delta=160)  # The prefab's size, not the file's.
        self.assertAlmostEqual(min(y for _, y in pixels), 180, delta=2)

        error_edge = (176, 0, 181, 30)
        self.write("mod/mod.toml", MOD.format("1,5"))
        self.wait_until(lambda: self.count_pixels(error_edge, is_error_red), "the error")
        self.assertEqual(self.find_pixels(COLUMN, is_green), pixels)

        self.write("mod/mod.toml", MOD.format(20))
        self.wait_until(lambda: any(y > 240 for _, y in self.find_pixels(COLUMN, is_green)), "the missile to fall")
        self.assertEqual(self.count_pixels(error_edge, is_error_red), 0)
