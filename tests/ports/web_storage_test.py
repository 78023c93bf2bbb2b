import json
import shutil

from selenium.webdriver import Keys

from support.browser import FIRST_DIGIT, THIRD_DIGIT, ChromiumTest, FirefoxTest, is_white
from support.ports import LONE_MISSILE, output_on_each_system
from support.program import ROOT

DATA = "/flakfall/.local/share/flakfall/"
FIRST_ITEM = (640, 330)
SETTINGS = (540, 690)
GAME_TAB = (1080, 80)
EXPORT = (640, 306)
RESUME = (280, 158)
SAVE_AND_LEAVE = (280, 350)

# Holds back all of the page's writes, as when it is closed before the database has answered.
STALL_WRITES = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...values) {
  if (window.isStalled) throw new DOMException("", "UnknownError");
  return put.apply(this, values);
};
window.isStalled = true;"""

# Writes files as Emscripten's IDBFS did for the first release, folders too.
STORE_AS_RELEASED = """
const [files, done] = arguments;
const opening = indexedDB.open("/flakfall", 21);
opening.onupgradeneeded = () => opening.result.createObjectStore("FILE_DATA").createIndex("timestamp", "timestamp");
opening.onsuccess = () => {
  const transaction = opening.result.transaction("FILE_DATA", "readwrite");
  for (const [path, bytes] of files) {
    const entry = bytes ? { mode: 0o100666, contents: new Int8Array(bytes) } : { mode: 0o40700 };
    transaction.objectStore("FILE_DATA").put({ timestamp: new Date(), ...entry }, path);
  }
  transaction.oncomplete = () => done(opening.result.close());
};"""


class InEveryBrowser:
    def shoot_the_lone_missile(self):
        self.click(1000, 400)
        self.wait_until(lambda: self.count_pixels(THIRD_DIGIT, is_white), "the kill")

    def end_game(self):
        for key in [Keys.ESCAPE, Keys.UP, Keys.ENTER, Keys.RIGHT, Keys.ENTER]:
            self.press(key)

    def stored_scores(self):
        return [entry for table in self.stored_json("scores.json").get("tables", []) for entry in table["entries"]]

    def test_a_kill_just_before_a_reload_is_kept_and_the_run_goes_on_after_a_restart(self):
        self.add_asset("lone.toml", LONE_MISSILE)
        self.start_browser()
        self.assertEqual(self.load_page(), "")
        self.begin_game()
        self.script(STALL_WRITES)
        self.shoot_the_lone_missile()
        self.load_page()
        self.assertGreaterEqual(self.stored_run()["score"], 777)
        self.assertEqual(self.script("return localStorage.length"), 0)
        self.browser.quit()

        self.start_browser()
        self.load_page()
        self.assertEqual(self.count_pixels(THIRD_DIGIT, is_white), 0)
        self.click(*FIRST_ITEM)
        self.click(*RESUME)
        self.wait_until(lambda: self.count_pixels(THIRD_DIGIT, is_white), "the score again")
        self.assertGreaterEqual(json.loads(output_on_each_system(self, "replay", "run.replay", "--verify"))["score"], 777)
        self.assertNotIn("Error", self.logged())

    def test_what_two_tabs_save_is_kept_and_a_run_is_played_in_one_at_a_time(self):
        self.add_asset("lone.toml", LONE_MISSILE)
        self.start_browser()
        self.load_page()
        self.begin_game()
        self.shoot_the_lone_missile()
        first = self.browser.current_window_handle
        self.open_tab()
        self.load_page()
        self.begin_game()  # With no Continue above it, as the first tab has its run.
        self.shoot_the_lone_missile()
        self.end_game()
        self.wait_until(lambda: len(self.stored_scores()) == 1, "the second tab's score")
        second = self.browser.current_window_handle

        self.browser.switch_to.window(first)
        self.next_frames()
        self.assertEqual(self.count_pixels(FIRST_DIGIT, is_white), 0)  # Under the pause screen.
        self.browser.close()
        self.browser.switch_to.window(second)
        self.wait_until(lambda: self.count_pixels((600, 471, 680, 493), lambda *color: min(color) > 170) > 100, "Continue, which moves Play down")
        self.click(*FIRST_ITEM)
        self.click(*RESUME)
        self.wait_until(lambda: self.count_pixels(THIRD_DIGIT, is_white), "the first tab's run")
        self.end_game()
        self.wait_until(lambda: len(self.stored_scores()) == 2, "both scores")
        self.assertFalse(self.stored_run())

    def test_a_profile_moves_from_the_desktop_to_the_browser_and_back(self):
        data = shutil.copytree(ROOT / "tests/fixtures/stored/3", self.home / ".local/share/flakfall")
        career = json.loads((data / "career.json").read_text())
        self.flakfall("export", "desktop.flakfall")
        shutil.rmtree(data)
        self.start_browser()
        self.load_page()
        self.choose_files(self.folder / "desktop.flakfall")
        self.wait_until(lambda: self.stored_json("career.json") == career, "the career")
        self.assertTrue(self.stored_run())
        for place in [SETTINGS, GAME_TAB, EXPORT]:
            self.click(*place)
        file = self.wait_until(lambda: [file for file in self.folder.glob("flakfall-*.flakfall") if file.stat().st_size], "the download")[0]
        self.assertIn("New replays: 1. New runs: 1. New mods: 2.", self.flakfall("import", file).stdout)
        self.assertEqual(json.loads((data / "career.json").read_text()), career)


class FirefoxStorageTest(InEveryBrowser, FirefoxTest):
    pass


class ChromiumStorageTest(InEveryBrowser, ChromiumTest):
    def test_what_the_first_release_stored_opens(self):
        self.start_browser()
        self.browser.get(self.address + "icon.svg")
        samples = ROOT / "tests/fixtures/stored/3"
        self.browser.execute_async_script(STORE_AS_RELEASED, [
            [DATA + file.relative_to(samples).as_posix(), list(file.read_bytes()) if file.is_file() else None]
            for file in samples.rglob("*")])
        before = self.stored_run()
        self.load_page()
        self.click(*FIRST_ITEM)
        self.click(*RESUME)
        self.wait_until(lambda: self.stored_run()["ticks"] > before["ticks"] or self.stored_scores()[1:], "the run to go on")

    def test_a_mod_that_is_switched_off_just_before_a_reload_stays_off(self):
        self.start_browser()
        self.load_page()
        self.drop_files(self.write("slow.toml", "prefab.missile.gravity.speed = 7"))
        self.wait_until(lambda: DATA + "mods/slow.toml" in self.stored_files(), "the mod")
        self.script(STALL_WRITES)
        self.press(Keys.ENTER)
        self.load_page()
        self.assertEqual(self.stored_json("settings.json")["mods_off"], ["slow.toml"])

    def test_two_tabs_that_could_not_store_for_a_while_keep_both_scores(self):
        self.add_asset("lone.toml", LONE_MISSILE)
        self.start_browser()
        for _ in range(2):
            self.open_tab()
            self.load_page()
            self.script(STALL_WRITES + "Storage.prototype.setItem = null")
            self.begin_game()
            self.shoot_the_lone_missile()
            self.end_game()
        self.assertEqual(self.stored_scores(), [])
        for tab in self.browser.window_handles[1:]:
            self.browser.switch_to.window(tab)
            self.script("isStalled = false")
        self.wait_until(lambda: len(self.stored_scores()) == 2, "both scores")
        self.assertEqual(self.stored_json("scores.json")["lifetime"]["games"], 2)

    def test_save_and_leave_knows_that_storage_is_full_and_the_page_keeps_trying(self):
        self.start_browser()
        origin = self.address.removesuffix("/game/")
        self.command("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=4000)
        self.load_page()
        self.begin_game()
        self.press(Keys.ESCAPE)
        self.click(*SAVE_AND_LEAVE)
        self.wait_until(lambda: self.count_pixels((420, 250, 860, 282), is_white) > 1000, "the question")
        self.assertIn("no room to store", self.logged())
        self.assertFalse(self.stored_run())
        self.command("Storage.overrideQuotaForOrigin", origin=origin)
        self.wait_until(self.stored_run, "the run to be stored")

    def test_saving_goes_on_after_the_browser_closes_the_connection_and_asks_to_persist(self):
        self.start_browser()
        self.before_each_page("""
            const transaction = IDBDatabase.prototype.transaction;
            IDBDatabase.prototype.transaction = function (...values) {
              window.connection = this;
              return transaction.apply(this, values);
            };
            navigator.storage.persist = async () => (window.persists = true);""")
        self.load_page()
        self.script("connection.close()")
        self.begin_game()
        self.wait_until(self.stored_run, "the run to be stored")
        self.assertNotIn("The browser", self.logged())
        self.assertTrue(self.script("return window.persists"))

    def test_without_storage_it_says_so_and_plays_on(self):
        self.start_browser(preferences={"profile.default_content_setting_values.cookies": 2})
        self.assertEqual(self.load_page(), "")
        self.wait_until(lambda: "does not let the game store" in self.logged(), "the notice")
        self.begin_game()
