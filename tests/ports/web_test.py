import json
import zipfile

from selenium.webdriver import Keys

from support.browser import BrowserTest
from support.ports import LONE_MISSILE, output_on_each_system
from support.program import ROOT, png

FIRST_DIGIT = (20, 20, 34, 42)
THIRD_DIGIT = (49, 20, 60, 42)
RECORDED = ROOT / "tests/fixtures/replays"

# Keeps the loudest sample that the game has played.
LISTEN = """
window.loudest = 0;
const create = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...values) {
  const node = create.apply(this, values);
  setTimeout(() => node.addEventListener("audioprocess", (event) => {
    window.loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
  }));
  return node;
};"""

PAD = """
window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
               buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
navigator.getGamepads = () => [pad];"""


def is_white(red, green, blue):
    return min(red, green, blue) > 220


class WebTest(BrowserTest):
    def before_each_page(self, source):
        self.command("Page.addScriptToEvaluateOnNewDocument", source=source)

    def begin_game(self):
        self.click(640, 406)  # Play, under the first lesson
        self.click(640, 690)  # Siege
        self.click(640, 690)  # with the first battery
        self.wait_until(lambda: self.count_pixels(FIRST_DIGIT, is_white), "the score")

    def stored_run(self):
        """What the Linux game makes of it."""
        for name, content in self.stored_files().items():
            if "/runs/" in name:
                self.write("run." + name.split(".", 2)[2], content)
        return (self.folder / "run.replay").exists() and json.loads(self.flakfall("replay", "run.replay", "--verify").stdout)

    def test_from_the_title_to_a_kill_and_on_with_the_run_after_a_restart(self):
        self.add_asset("lone.toml", LONE_MISSILE)
        self.start_browser()
        self.assertEqual(self.load_page(), "")
        self.begin_game()
        self.assertEqual(self.count_pixels(THIRD_DIGIT, is_white), 0)
        self.click(1000, 400)
        self.wait_until(lambda: (self.stored_run() or {}).get("score", 0) >= 777, "the kill to be saved")
        self.browser.quit()

        self.start_browser()
        self.load_page()
        self.assertEqual(self.count_pixels(THIRD_DIGIT, is_white), 0)
        self.click(640, 330)
        self.click(280, 158)  # Resume
        self.wait_until(lambda: self.count_pixels(THIRD_DIGIT, is_white), "the score again")
        self.assertGreaterEqual(json.loads(output_on_each_system(self, "replay", "run.replay", "--verify"))["score"], 777)
        self.assertNotIn("Error", self.logged())

    def test_the_title_needs_under_4_mb_from_its_own_folder_and_the_music_follows(self):
        self.server.music_may_go.clear()
        self.start_browser()
        self.before_each_page(LISTEN)
        self.assertEqual(self.load_page(), "")
        files = {path.removeprefix("/game/") or "index.html" for path in self.server.asked if "/music/" not in path}
        self.assertLess(sum((self.site / name).stat().st_size for name in files), 4_000_000)
        self.click(100, 100)
        self.assertEqual(self.script("return loudest"), 0)
        self.server.music_may_go.set()
        self.wait_until(lambda: self.script("return loudest") > 0.01, "the music")
        requests = self.script("return performance.getEntriesByType('resource').map((entry) => entry.name)")
        self.assertEqual([name for name in requests if not name.startswith(self.address)], [])

    def test_the_canvas_follows_the_window_and_fullscreen_follows_the_setting(self):
        self.start_browser()
        self.load_page()
        for width, height, density in [(700, 500, 1), (640, 360, 2), (640, 360, 1.5)]:
            self.resize(width, height, density)
            self.wait_until(lambda: self.script("return [canvas.width, canvas.height]") == [width * density, height * density],
                            f"a canvas of {width} by {height} at {density}")
        self.assertFalse(self.script("return canvas.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"))

        def setting():
            return json.loads(self.stored_files().get("/flakfall/.config/flakfall/settings.json", "{}")).get("fullscreen")

        self.press(Keys.F11)
        self.wait_until(lambda: self.script("return Boolean(document.fullscreenElement)") and setting(), "fullscreen")
        self.script("document.exitFullscreen()")
        self.wait_until(lambda: not setting(), "the setting to follow")

    def test_a_hidden_tab_pauses_and_a_second_tab_leaves_its_saves_alone(self):
        self.start_browser()
        self.load_page()
        self.begin_game()
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.load_page()
        self.wait_until(lambda: "open in another tab" in self.logged(), "the notice")
        self.browser.close()
        self.browser.switch_to.window(first)
        self.next_frames()
        self.assertEqual(self.count_pixels(FIRST_DIGIT, is_white), 0)  # Under the pause screen.
        self.assertTrue(self.stored_run())

    def test_a_pad_starts_a_game(self):
        self.start_browser()
        self.before_each_page(PAD)
        self.load_page()

        def press_on():
            self.script("const down = !pad.buttons[0].pressed; pad.buttons[0] = { pressed: down, value: +down }; ++pad.timestamp")
            self.next_frames()
            return self.count_pixels(FIRST_DIGIT, is_white)

        self.wait_until(press_on, "the score")

    def test_a_replay_is_chosen_or_dropped_and_downloads(self):
        self.start_browser()
        self.load_page()

        def download(name):
            def try_it():
                self.press("d")
                return list(self.folder.glob(f"flakfall-{name}-*.replay"))

            file = self.wait_until(try_it, "the download")[0]
            self.assertEqual(json.loads(self.flakfall("replay", file, "--verify").stdout)["score"],
                             json.loads((RECORDED / f"{name}.json").read_text())["score"])

        self.browser.find_element("id", "chooser").send_keys(str(RECORDED / "classic.replay"))
        download("classic")
        for kind in ["dragEnter", "dragOver", "drop"]:
            self.command("Input.dispatchDragEvent", type=kind, x=300, y=300,
                         data={"items": [], "files": [str(RECORDED / "daily.replay")], "dragOperationsMask": 1})
        download("daily")

    def test_a_dropped_zip_changes_the_game_and_is_there_after_a_restart(self):
        with zipfile.ZipFile(self.folder / "grön.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("grön/sprites/ground.png", png(4, 4, (0, 255, 0)))

        def has_green_ground():
            return self.count_pixels((0, 665, 20, 715), lambda red, green, blue: green > 2 * max(red, blue, 20)) > 500

        self.start_browser()
        self.load_page()
        self.assertFalse(has_green_ground())
        for kind in ["dragEnter", "dragOver", "drop"]:
            self.command("Input.dispatchDragEvent", type=kind, x=300, y=300,
                         data={"items": [], "files": [str(self.folder / "grön.zip")], "dragOperationsMask": 1})
        self.wait_until(lambda: any(name.endswith("mods/grön.zip") for name in self.stored_files()), "the mod to be stored")
        self.load_page()
        self.begin_game()
        self.wait_until(has_green_ground, "the mod's ground")

    def test_without_storage_it_says_so_and_plays_on(self):
        self.start_browser(preferences={"profile.default_content_setting_values.cookies": 2})
        self.assertEqual(self.load_page(), "")
        self.wait_until(lambda: "does not let the game store" in self.logged(), "the notice")
        self.begin_game()

    def test_when_storage_is_full_it_says_so(self):
        self.start_browser()
        self.command("Storage.overrideQuotaForOrigin", origin=self.address.removesuffix("/game/"), quotaSize=4000)
        self.load_page()
        self.begin_game()
        self.wait_until(lambda: "no room to store" in self.logged(), "the notice")

    def test_the_page_says_why_it_cannot_run(self):
        self.start_browser("--disable-3d-apis")
        self.assertIn("needs WebGL", self.load_page())
        self.assertIn("on a web server", self.load_page((self.site / "index.html").as_uri()))
        self.before_each_page("delete window.WebAssembly")
        self.assertIn("needs WebAssembly", self.load_page())

    def test_a_missing_file_is_named(self):
        (self.site / "assets.pack").unlink()
        self.start_browser()
        self.assertIn("assets.pack could not be downloaded", self.load_page())
