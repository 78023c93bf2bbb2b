import json
import re
import shutil
import zipfile

from selenium.webdriver import Keys

from support.browser import FIRST_DIGIT, ChromiumTest, FirefoxTest, is_sound, is_white
from support.program import ROOT, png

PLAY = (640, 406)
MISSIONS = (340, 200)
EDITOR = (400, 685)
TRY = (1100, 650)
SHARE = (1170, 696)
MODS = (740, 690)
ADD_A_MOD = (150, 690)
RECORDED = ROOT / "tests/fixtures/replays"

# Keeps the loudest sample that the game has played.
LISTEN = """
window.loudest = 0;
const create = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...values) {
  const node = create.apply(this, values);
  window.sound = this;
  setTimeout(() => node.addEventListener("audioprocess", (event) => {
    window.loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
  }));
  return node;
};"""

PAD = """
window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
               buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
               vibrationActuator: { playEffect: async (kind, effect) => (window.shaken = effect) } };
navigator.getGamepads = () => [pad];"""


def is_missile(red, green, blue):
    return red > 220 and blue < 120


class WebTest(ChromiumTest):
    def test_the_title_needs_under_4_mb_from_its_own_folder_and_the_music_follows(self):
        self.server.music_may_go.clear()
        self.start_browser()
        self.before_each_page(LISTEN)
        self.assertEqual(self.load_page(), "")
        files = {path.removeprefix("/game/") or "index.html" for path in self.server.asked if not is_sound(path)}
        self.assertLess(sum((self.site / name).stat().st_size for name in files), 4_000_000)
        self.click(100, 100)
        self.assertEqual(self.script("return loudest"), 0)
        self.server.music_may_go.set()
        self.wait_until(lambda: self.script("return loudest") > 0.01, "the music")
        self.assertEqual(self.script("return sound.sampleRate"), 44_100)
        requests = self.script("return performance.getEntriesByType('resource').map((entry) => entry.name)")
        self.assertEqual([name for name in requests if not name.startswith(self.address)], [])
        edition = json.loads((self.site / "contents.json").read_text())["edition"]
        self.assertEqual([name for name in requests if re.search(r"\.(js|css|pack)\b", name) and not name.endswith(edition)], [])

    def test_a_mission_is_made_and_won_by_mouse_and_its_link_opens_in_a_new_profile(self):
        def own_files():
            return b"".join(content for name, content in self.stored_files().items() if "/mods/" in name)

        self.start_browser()
        self.before_each_page("navigator.clipboard.writeText = async (text) => { window.copied = text; };")
        self.load_page()
        for place in [PLAY, MISSIONS, (640, 690), EDITOR]:
            self.click(*place)
        self.drag((465, 120), (465, 400))  # A missile, straight down on the middle city.
        self.wait_until(lambda: b"to = 640" in own_files(), "the draft to be stored")
        self.click(*TRY)
        for _ in range(8):  # Low in its way, again and again, whatever the machine's speed.
            self.wait_until(lambda: self.count_pixels((630, 250, 650, 420), is_missile) or self.stored_json("missions.json"), "the missile")
            if self.stored_json("missions.json"):
                break
            self.click(640, 430)
        self.wait_until(lambda: self.stored_json("missions.json"), "the win")
        link = self.wait_until(lambda: self.click(*SHARE) or self.script("return window.copied"), "the link")
        self.assertTrue(link.startswith(self.address + "#flakfall1:"))
        self.assertNotEqual(json.loads(self.flakfall("replay", link, "--verify").stdout)["medal"], "none")

        self.browser.quit()
        shutil.rmtree(self.folder / "profile")
        self.start_browser()
        self.load_page(link)
        received = self.wait_until(lambda: self.stored_json("missions.json").get("received"), "the mission")
        self.assertEqual([(mission["title"], mission["code"]) for mission in received], [("Untitled", link.split("#")[1])])
        self.assertEqual(own_files(), b"")
        self.assertFalse([path for path in self.server.asked if "flakfall1" in path])

    def test_a_page_of_an_older_edition_loads_again_and_does_not_run(self):
        edition = json.loads((self.site / "contents.json").read_text())["edition"]
        for file in self.site.glob("*.js"):
            file.write_text(file.read_text().replace(edition, "old"))
        self.start_browser()
        self.assertIn("being updated", self.load_page())
        self.assertEqual(self.server.asked.count("/game/"), 2)
        self.assertNotIn("/game/program.pack", self.server.asked)

    def test_a_tap_starts_the_sound_and_a_file_chooser_opens_only_during_a_press(self):
        self.start_browser("--autoplay-policy=document-user-activation-required")
        self.command("Emulation.setTouchEmulationEnabled", enabled=True)
        self.before_each_page(LISTEN)
        self.load_page()
        self.assertEqual(self.script("return sound.state"), "suspended")
        self.tap(*MODS)
        self.wait_until(lambda: self.script("return loudest") > 0.01, "the music")
        self.script("window.asked = []; chooser.click = () => asked.push(window.event?.type)")
        self.tap(*ADD_A_MOD)
        self.click(*ADD_A_MOD)
        self.press("n")
        self.assertEqual(self.script("return asked"), ["touchend", "mouseup", "keydown"])

    def test_the_back_button_pauses_and_does_not_leave_the_page(self):
        self.start_browser()
        self.load_page()
        self.begin_game()
        self.script("window.isSamePage = true")
        for kind in ["mousePressed", "mouseReleased"]:
            self.command("Input.dispatchMouseEvent", type=kind, x=600, y=300, clickCount=1, button="back")
        self.wait_until(lambda: not self.count_pixels(FIRST_DIGIT, is_white), "the pause screen")
        self.assertTrue(self.script("return window.isSamePage"))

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

    def test_a_pad_starts_a_game_and_rumbles(self):
        self.add_asset("blow.toml", 'mode.siege.children.blow = { prefab = "missile", offset = [640, 600] }')
        self.start_browser()
        self.before_each_page(PAD)
        self.load_page()

        def press_on():
            self.script("const down = !pad.buttons[0].pressed; pad.buttons[0] = { pressed: down, value: +down }; ++pad.timestamp")
            self.next_frames()
            return self.count_pixels(FIRST_DIGIT, is_white)

        self.wait_until(press_on, "the score")
        self.assertGreater(self.wait_until(lambda: self.script("return window.shaken"), "the rumble")["duration"], 0)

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

        self.choose_files(RECORDED / "classic.replay")
        download("classic")
        self.drop_files(RECORDED / "daily.replay")
        download("daily")

    def test_mods_dropped_together_change_the_game_and_are_there_after_a_restart(self):
        with zipfile.ZipFile(self.folder / "grön.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("grön/sprites/ground.png", png(4, 4, (0, 255, 0)))

        def has_green_ground():
            return self.count_pixels((0, 665, 20, 715), lambda red, green, blue: green > 2 * max(red, blue, 20)) > 500

        self.start_browser()
        self.load_page()
        self.assertFalse(has_green_ground())
        self.drop_files(self.write("needy.toml", 'mod.requires = ["grön"]'), self.folder / "grön.zip")
        self.wait_until(lambda: {"grön.zip", "needy.toml"} <= {name.split("/")[-1] for name in self.stored_files()}, "both mods")
        self.load_page()
        self.begin_game()
        self.wait_until(has_green_ground, "the mod's ground")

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


class WebInFirefoxTest(FirefoxTest):
    def test_the_back_button_pauses_and_only_a_second_press_leaves_the_page(self):
        self.start_browser()
        self.browser.get(self.address + "icon.svg")
        self.load_page()
        self.begin_game()
        self.xdotool("mousemove", 600, 400, "sleep", 0.3, "click", 8)
        self.wait_until(lambda: not self.count_pixels(FIRST_DIGIT, is_white), "the pause screen")
        self.assertEqual(self.browser.current_url, self.address)
        self.xdotool("click", 8)
        self.wait_until(lambda: self.browser.current_url.endswith("icon.svg"), "the page before")
