import json
import os
import re
import shutil
import subprocess
import unittest

from support.desktop import WindowTest
from support.program import PROGRAM, ROOT


class DesktopTest(WindowTest):
    def saved_run(self):
        runs = list(self.home.glob(".local/share/flakfall/runs/*.replay"))
        return runs and json.loads(self.flakfall("replay", runs[0], "--verify").stdout)

    def pointer_reaches_the_corner(self):
        self.xdotool("mousemove", 2, 2)
        return self.xdotool("getmouselocation").startswith("x:2 y:2 ")

    def test_the_pointer_is_confined_in_play_alone_and_keys_go_by_position(self):
        subprocess.run(["setxkbmap", "ru"], env=self.env, check=True)
        self.game = self.start(os.environ["FLAKFALL"], "--size", "640x360", "--mode", "sandbox")
        self.wait_until(lambda: not self.pointer_reaches_the_corner(), "the pointer to be confined")
        place_of_p = 33
        self.xdotool("key", place_of_p)
        self.wait_until(self.pointer_reaches_the_corner, "the pause to free it")
        self.xdotool("key", place_of_p)
        self.wait_until(lambda: not self.pointer_reaches_the_corner(), "play to confine it again")
        self.xdotool("getactivewindow", "windowminimize")
        self.wait_until(self.pointer_reaches_the_corner, "minimising to free it")

    def test_caps_lock_pauses_once_it_is_swapped_with_esc_and_the_key_beside_shift_can_be_bound(self):
        subprocess.run(["setxkbmap", "de", "-option", "caps:swapescape"], env=self.env, check=True)
        self.write("home/.config/flakfall/settings.json", '{"format": 1, "bindings": {"pause": ["key:Key 100"]}}')
        self.game = self.start(PROGRAM, "--size", "640x360", "--mode", "sandbox")
        place_of_caps_lock, place_of_less = 66, 94
        for place in [place_of_caps_lock, place_of_less]:
            self.wait_until(lambda: not self.pointer_reaches_the_corner(), "play to confine the pointer")
            self.xdotool("key", place)
            self.wait_until(self.pointer_reaches_the_corner, "the pause to free it")
            self.xdotool("key", place)

    @unittest.skipUnless(shutil.which("xprop"), "needs xprop")
    def test_the_window_leaves_the_compositor_alone(self):
        self.open_game()
        window = self.xdotool("getactivewindow").strip()
        properties = subprocess.run(["xprop", "-id", window], env=self.env, capture_output=True, text=True).stdout
        self.assertIn("Flakfall", properties)
        self.assertNotIn("BYPASS_COMPOSITOR", properties)

    def test_only_a_start_from_the_icon_shows_a_failure_in_a_box(self):
        entry = next(ROOT.glob("packaging/linux/*.desktop")).read_text()
        launcher = re.search(r"^Exec=(.*) flakfall$", entry, re.MULTILINE)[1].split()
        bad_data = ["--set", "prefab.missile.gravity.sped=1"]
        for arguments, status in [(bad_data, 1), (["--mode", "nothing"], 2)]:
            errors = self.flakfall(*arguments, status=status).stderr
            with open(self.folder / "errors", "w") as file:
                game = self.start(*launcher, PROGRAM, *arguments, stderr=file)
            self.wait_until(lambda: "cannot run" in self.xdotool("getactivewindow", "getwindowname"), "the box")
            self.wait_until(lambda: self.xdotool("key", "Return") or game.poll() is not None, "the box to close")
            self.assertEqual((game.returncode, (self.folder / "errors").read_text()), (status, errors))
        self.flakfall(*launcher[1:], PROGRAM, "check", *bad_data, status=1, program=launcher[0])

    def test_keys_are_labelled_by_the_layout(self):
        for layout, label in [("fr", "Z"), ("ru", "ц")]:
            subprocess.run(["setxkbmap", layout], env=self.env, check=True)
            result = subprocess.run([f"{os.environ['FLAKFALL_BUILD']}/tests/desktop_tests", "--no-skip", "-tc=the key at W*"],
                                    env={**self.env, "LABEL_OF_W": label}, capture_output=True, text=True)
            self.assertRegex(result.stdout, r"assertions: 1 \| 1 passed")

    def test_a_run_outlives_its_sound_device_and_a_kill_in_a_home_of_any_name(self):
        self.home = self.folder / "дом é"
        self.env.update(HOME=str(self.home), SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="/dev/full")
        self.open_game("--mode", "siege")
        self.wait_until(lambda: (self.saved_run() or {"ticks": 0})["ticks"] > 200, "the run to be saved")
        self.game.kill()
        self.game.wait()
        killed = self.saved_run()
        self.open_game()
        self.xdotool("key", "Return")
        self.wait_until(lambda: self.count_pixels((0, 440, 8, 448), lambda r, g, b: b > 60) == 0, "the pause")
        self.close_game()
        self.assertEqual(self.saved_run(), killed)

    def test_without_a_home_the_game_says_that_it_cannot_save(self):
        del self.env["HOME"]
        with open(self.folder / "errors", "w") as errors:
            self.game = self.start(os.environ["FLAKFALL"], "--mode", "siege", stderr=errors)
        self.wait_until(lambda: "HOME is not set" in (self.folder / "errors").read_text(), "the message")
        self.close_game()
