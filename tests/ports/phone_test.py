"""The site in Chromium's emulation of a phone, worked by touch alone."""

import json
import time

from support.browser import ChromiumTest, is_white

PLAY = (422, 200)
MIDDLE_OF_FOOTER = (422, 312)
FIRST_OF_FOOTER = (285, 312)
POSTERS = {"siege": (80, 80), "missions": (215, 80), "skirmish": (355, 80), "daily": (495, 80),
           "classic": (80, 215), "classic_tournament": (215, 215), "sandbox": (355, 215)}
SKY = (250, 130)  # Between waves, the first card and the first attack are here too.
SPECIAL = (40, 170)
PAUSE = (818, 25)

# In Siege and its kin the special destroys the cities. Classic has one city, and fast missiles.
QUICK_DEFEAT = """
mode.siege.on.doom = { when = "special", near = { radius = 2000, prefab = "city" }, damage = 9999 }
mode.classic.children = { city_2 = false, city_3 = false, city_4 = false, city_5 = false, city_6 = false }
mode.classic.barrage.delay = [64]
mode.classic.rounds = { siren = 0.5, ending = 0.5 }
"""

QUICK_VICTORY = """
prefab.blast.blast.radius = 900
mode.siege.victory.wave = 2
mode.siege.waves = { opening = 0.5, break = 1, supplies = 0, 1.seconds = 1, 2.seconds = 1 }
mission.aim_ahead.sorties = { two.at = 0, three.at = 0, four.at = 0, five.at = 0, six.at = 0, seven.at = 0 }
"""

# Keeps the most bytes that WebGL's textures have held at one time.
COUNT_TEXTURES = """
const gl = WebGLRenderingContext.prototype;
const { texImage2D, deleteTexture } = gl;
const sizes = new Map();
window.mostTextureBytes = 0;
gl.texImage2D = function (...values) {
  sizes.set(this.getParameter(this.TEXTURE_BINDING_2D), 4 * values[3] * values[4]);
  mostTextureBytes = Math.max(mostTextureBytes, [...sizes.values()].reduce((sum, size) => sum + size));
  return texImage2D.apply(this, values);
};
gl.deleteTexture = function (texture) {
  sizes.delete(texture);
  return deleteTexture.call(this, texture);
};"""


class PhoneTest(ChromiumTest):
    def start_phone(self, *flags, density=1):
        self.start_browser(*flags)
        self.resize(844, 340, density, mobile=True)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)

    def start_with_mod(self, text):
        self.start_phone()
        self.load_page()
        self.choose_files(self.write("quick.toml", text))
        self.wait_until(lambda: any(name.endswith("quick.toml") for name in self.stored_files()), "the mod")
        self.load_page()

    def open_mode(self, mode):
        self.tap(*PLAY)
        self.tap(*POSTERS[mode])
        if mode != "siege":  # Siege is chosen already, so the tap has opened it.
            self.tap(*MIDDLE_OF_FOOTER)
        if mode in ("siege", "skirmish", "daily"):
            self.tap(*MIDDLE_OF_FOOTER)

    def tap_until(self, place, condition, what):
        """Taps slowly enough for a menu that waits until the player has stopped firing."""
        return self.wait_until(lambda: condition() or self.tap(*place) or time.sleep(1.3), what)

    def finished_game(self):
        """The report of the one finished game, as the Linux game verifies it."""
        games = [content for name, content in self.stored_files().items() if "/replays/" in name and name.endswith(".replay")]
        return games and json.loads(self.flakfall("replay", self.write("game.replay", games[0]), "--verify").stdout)

    def inputs_of(self, replay):
        return {line.split()[1] for line in self.flakfall("replay", replay, "--script").stdout.splitlines() if line[:1].isdigit()}

    def play_again_from_the_result(self):
        self.tap_until(FIRST_OF_FOOTER, self.stored_run, "the next game")

    def lose(self, mode):
        self.start_with_mod(QUICK_DEFEAT)
        self.open_mode(mode)
        self.tap_until(SKY, self.stored_run, "the game")
        if not mode.startswith("classic"):
            self.touch("touchStart", SKY)
            self.touch("touchStart", SKY, SPECIAL)
            self.touch("touchEnd")
        game = self.wait_until(self.finished_game, "the defeat")
        self.assertEqual((game["mode"], game["outcome"]), (mode, "lost"))
        self.assertIn("fire", self.inputs_of("game.replay"))
        self.play_again_from_the_result()

    def test_skirmish(self):
        self.lose("skirmish")

    def test_daily(self):
        self.lose("daily")

    def test_classic(self):
        self.lose("classic")

    def test_tournament(self):
        self.lose("classic_tournament")

    def test_siege_is_won_through_its_cards_and_attacks(self):
        self.start_with_mod(QUICK_VICTORY)
        self.open_mode("siege")
        self.assertEqual(self.tap_until(SKY, self.finished_game, "the victory")["outcome"], "won")
        self.assertLessEqual({"fire", "pick", "attack"}, self.inputs_of("game.replay"))
        self.play_again_from_the_result()

    def test_a_mission_is_won_and_leads_to_the_next(self):
        self.start_with_mod(QUICK_VICTORY)
        self.open_mode("missions")
        self.tap(300, 75)
        self.tap(*FIRST_OF_FOOTER)
        self.assertNotEqual(self.tap_until(SKY, self.finished_game, "the medal")["medal"], "none")
        self.play_again_from_the_result()
        self.assertEqual(self.stored_run()["mission"], "near_and_far")

    def test_sandbox_is_paused_sent_a_threat_and_ended(self):
        self.start_with_mod(QUICK_VICTORY)
        self.open_mode("sandbox")
        for place in [PAUSE, (150, 120), FIRST_OF_FOOTER]:
            self.tap(*place)
        self.tap_until(SKY, lambda: (self.stored_run() or {}).get("score"), "the kill")
        for place in [PAUSE, (150, 312), (560, 180)]:
            self.tap(*place)
        self.assertEqual(self.wait_until(self.finished_game, "the end")["mode"], "sandbox")

    def test_the_canvas_keeps_clear_of_notches_and_taps_still_land(self):
        self.start_phone(density=3)
        self.command("Emulation.setSafeAreaInsetsOverride", insets={"left": 47, "right": 47, "bottom": 21})
        self.load_page()
        box = self.script("const { left, top, right, bottom } = canvas.getBoundingClientRect(); return [left, top, right, bottom]")
        self.assertEqual(box, [47, 0, 797, 319])
        self.assertEqual(self.script("return [canvas.width, canvas.height]"), [2 * 750, 2 * 319])
        self.script("window.open = (address) => { window.opened = address; }")
        self.tap(785, 295)
        self.browser.get(self.address + self.wait_until(lambda: self.script("return window.opened"), "the manual"))
        self.browser.find_element("link text", "Making missions").click()
        self.assertEqual(self.browser.title, "Making and sharing missions")

    def test_the_pictures_of_a_whole_run_keep_to_their_memory(self):
        self.sim("--bot", "builder", "--seed", 3, "--record", "run.replay")
        self.start_phone(density=3)
        self.before_each_page(COUNT_TEXTURES)
        self.load_page()
        self.choose_files(self.folder / "run.replay")
        for x in range(100, 790, 85):
            time.sleep(2)
            self.tap(x, 268)
        peak = self.script("return mostTextureBytes")
        print(f"\nThe textures of a phone took at most {peak / 2**20:.0f} MiB.")
        window = 4 * (2 * 844) * (2 * 340)
        self.assertTrue(3 * window < peak < 14 * window, peak / window)  # Ten for pictures, the rest for letters and shapes.

    def test_chinese_is_chosen_by_the_browser_and_only_then_is_its_font_fetched(self):
        self.start_phone()
        self.load_page()
        self.wait_until(lambda: "/game/worker.js" in self.server.asked, "the downloads")
        self.assertEqual([path for path in self.server.asked if "/fonts/" in path], [])
        self.command("Emulation.setUserAgentOverride", userAgent="", acceptLanguage="fr,zh-CN")
        self.load_page()
        self.wait_until(lambda: [path for path in self.server.asked if "/fonts/" in path], "the font")
        self.wait_until(lambda: self.count_pixels((380, 135, 464, 155), is_white), "the first button's letters")
