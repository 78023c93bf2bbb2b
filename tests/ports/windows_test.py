import json
import struct
import subprocess

from support.desktop import FOOTER, WindowTest
from support.ports import LONE_MISSILE, on_windows, output_on_each_system, unpack_windows_game
from support.program import ROOT, ProgramTest

ANY_SCRIPT = "Žoë Иван 山田 🚀"


def is_white(red, green, blue):
    return min(red, green, blue) > 220


class InTerminalTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.unzipped = unpack_windows_game(self.folder / ANY_SCRIPT)

    def in_terminal(self, line, status=0):
        result = subprocess.run(["wine", "cmd", "/c", line], cwd=self.unzipped, env=self.env, capture_output=True,
                                encoding="utf-8", timeout=120)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def test_commands_print_and_give_their_status(self):
        self.assertIn("No problems", self.in_terminal("flakfall check").stdout)
        self.assertIn("Examples:", self.in_terminal("flakfall --help").stdout)
        self.assertIn("nothing.toml", self.in_terminal("flakfall check --mod nothing.toml", status=1).stderr)
        self.assertIn("--frob", self.in_terminal("flakfall sim --frob", status=2).stderr)

    def test_a_path_that_begins_with_a_slash_is_no_option(self):
        replay = ROOT / "tests/fixtures/replays/classic.replay"
        result = self.flakfall(self.unzipped / "flakfall.com", "replay", replay, "--verify", program="wine")
        self.assertEqual(json.loads(result.stdout)["mode"], "classic")

    def test_names_in_any_script(self):
        self.write(f"{ANY_SCRIPT}/{ANY_SCRIPT}.toml", "prefab.missile.gravity.speed = 7".encode("utf-16"))
        mod = on_windows(self.folder / ANY_SCRIPT / f"{ANY_SCRIPT}.toml")
        result = self.flakfall(self.unzipped / "flakfall.com", "config", "prefab.missile.gravity.speed", "--origin",
                               "--mod", mod, program="wine")
        self.assertIn(f"{ANY_SCRIPT}.toml", result.stdout)
        self.assertIn("7", result.stdout)

    def test_a_mods_links_may_not_lead_out_of_it(self):
        secret = self.write("outside/secret.toml", "hidden words")
        mod = self.write("mod/own/mod.toml", "").parents[1]
        (mod / "inward").symlink_to("own")
        (mod / "file.toml").symlink_to(secret)
        (mod / "folder").symlink_to(secret.parent)
        errors = self.flakfall(self.unzipped / "flakfall.com", "check", "--mod", on_windows(mod), program="wine", status=1).stderr
        self.assertEqual(errors.count("this link leads out of the mod"), 2, errors)
        self.assertNotIn("hidden words", errors)

    def test_the_zip_holds_a_windowed_program_with_all_that_it_needs(self):
        program = (self.unzipped / "flakfall.exe").read_bytes()
        header = struct.unpack_from("<I", program, 0x3C)[0]
        self.assertEqual(struct.unpack_from("<H", program, header + 92)[0], 2)  # No console.
        resources = subprocess.check_output(["wrestool", "-l", self.unzipped / "flakfall.exe"], text=True)
        for kind in ["group_icon", "version", "--type=24"]:
            self.assertIn(kind, resources)
        for file in ["assets/fonts/Play-Regular.ttf", "licences/fonts-play.txt", "licences/libsdl2.txt",
                     "licences/libwebp.txt", "licences/libcli11.txt", "LICENSE.txt"]:
            self.assertTrue((self.unzipped / file).is_file(), file)


class InWindowTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.unzipped = unpack_windows_game(self.folder / ANY_SCRIPT)
        del self.env["SDL_VIDEODRIVER"]
        self.env["FONTCONFIG_FILE"] = str(ROOT / "tests/ports/no_fonts.conf")
        # Wine's desktop stays on the display that it began on.
        subprocess.run(["wineserver", "--wait"], env=self.env, check=True)
        self.addCleanup(subprocess.run, ["wineserver", "--kill"], env=self.env)

    def start_game(self, *arguments):
        """Wine sets APPDATA itself, so cmd must change it."""
        self.env["USERS_FOLDER"] = on_windows(self.home / ANY_SCRIPT)
        return self.start("env", "-C", self.unzipped, "wine", "cmd", "/c",
                          "set APPDATA=%USERS_FOLDER%&& flakfall " + " ".join(arguments))

    def close_game(self):
        self.xdotool("key", "alt+F4")
        self.assertEqual(self.game.wait(60), 0)

    def test_from_the_title_to_a_kill_and_on_with_the_run_after_a_restart(self):
        (self.unzipped / "assets/lone.toml").write_text(LONE_MISSILE)
        third_digit = (49, 20, 60, 42)
        self.open_game()
        self.click(640, 406)  # Play, under the first lesson
        self.click(640, FOOTER)  # Siege
        self.click(640, FOOTER)  # with the first battery
        self.wait_until(lambda: self.count_pixels((20, 20, 34, 42), is_white), "the score")
        self.assertEqual(self.count_pixels(third_digit, is_white), 0)
        self.click(1000, 400)
        self.wait_until(lambda: self.count_pixels(third_digit, is_white), "a score of three digits")
        self.close_game()

        self.open_game()
        self.assertEqual(self.count_pixels(third_digit, is_white), 0)
        self.click(640, 330)
        self.click(280, 128)  # Resume
        self.wait_until(lambda: self.count_pixels(third_digit, is_white), "the score again")
        self.close_game()

        (run,) = (self.home / ANY_SCRIPT / "Flakfall/runs").glob("*.replay")
        self.write("run.replay", run.read_bytes())
        self.assertGreaterEqual(json.loads(output_on_each_system(self, "replay", "run.replay", "--verify"))["score"], 777)

    def test_a_failure_to_start_is_shown_in_a_box(self):
        (self.unzipped / "assets").rename(self.unzipped / "gone")
        self.start("wine", "start", "/unix", self.unzipped / "flakfall.exe")
        self.wait_until(lambda: self.xdotool("search", "--name", "Flakfall cannot run"), "the box")
