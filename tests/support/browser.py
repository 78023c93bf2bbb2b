"""The site in Chromium or Firefox, from a server of the test's own that sends no special headers."""

import functools
import gzip
import http.server
import io
import json
import os
import shutil
import threading
import time

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromiumService
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.firefox.service import Service as FirefoxService

from support.desktop import WindowTest
from support.ports import PACKAGES
from support.program import ProgramTest

FIRST_DIGIT = (20, 20, 34, 42)
THIRD_DIGIT = (49, 20, 60, 42)

READ_STORAGE = """
const done = arguments[0];
indexedDB.open("/flakfall").onsuccess = ({ target: { result: base } }) => {
  const store = base.transaction("FILE_DATA").objectStore("FILE_DATA");
  const [names, files] = [store.getAllKeys(), store.getAll()];
  files.onsuccess = () => {
    base.close();
    done(names.result.map((name, index) => [name, Array.from(files.result[index].contents ?? [], (byte) => byte & 255)]));
  };
};"""


def is_white(red, green, blue):
    return min(red, green, blue) > 220


def is_sound(path):
    return "/music/" in path or path.endswith("sounds.pack")


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        path = self.path.split("?")[0]
        self.server.asked.append(path)
        if is_sound(path):
            self.server.music_may_go.wait()
        super().do_GET()

    def log_message(self, *_):
        pass


class SiteTest(ProgramTest):
    """What any browser can do. A subclass has `start_browser`, which gives a page of 1280 by 720."""

    def setUp(self):
        super().setUp()
        self.site = shutil.copytree(PACKAGES / "web", self.folder / "www/game")
        self.server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(Handler, directory=self.site.parent))
        self.server.asked = []
        self.server.music_may_go = threading.Event()
        self.server.music_may_go.set()
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        self.addCleanup(self.server.music_may_go.set)
        self.address = f"http://127.0.0.1:{self.server.server_port}/game/"

    def add_asset(self, name, text):
        contents = json.loads((self.site / "contents.json").read_text())
        contents["assets"].append([name, len(text.encode())])
        (self.site / "contents.json").write_text(json.dumps(contents))
        pack = self.site / "assets.pack"
        pack.write_bytes(gzip.compress(gzip.decompress(pack.read_bytes()) + text.encode()))

    def script(self, text, *arguments):
        return self.browser.execute_script(text, *arguments)

    def wait_until(self, condition, what):
        """The limit only ends a test that would hang; it is no measure of speed."""
        give_up = time.monotonic() + 120
        while not (result := condition()):
            self.assertLess(time.monotonic(), give_up, f"gave up waiting for {what}. {self.logged()}")
            time.sleep(0.1)
        return result

    def load_page(self, address=None):
        """Gives what the page says if the game does not start."""
        self.browser.get(address or self.address)
        state = self.wait_until(lambda: self.script("return cover.className"), "the page")
        self.wait_until(lambda: state == "failed" or not self.browser.find_element("id", "cover").is_displayed(), "the title")
        return self.script("return message.textContent") if state == "failed" else ""

    def logged(self):
        return ""

    def next_frames(self):
        self.browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def click(self, x, y):
        """Clicks once. A second click on the same spot waits, so as not to be a double click."""
        if getattr(self, "last_click", None) == (x, y):
            time.sleep(0.6)
        self.last_click = (x, y)
        actions = ActionBuilder(self.browser, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
        self.next_frames()

    def drag(self, start, end):
        actions = ActionBuilder(self.browser)
        actions.pointer_action.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        actions.perform()
        self.next_frames()

    def press(self, key):
        webdriver.ActionChains(self.browser).send_keys(key).perform()
        self.next_frames()

    def screenshot(self):
        return Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")

    def count_pixels(self, box, wanted):
        return sum(wanted(*pixel) for pixel in self.screenshot().crop(box).getdata())

    def stored_files(self):
        return {name: bytes(content) for name, content in self.browser.execute_async_script(READ_STORAGE)}

    def stored_json(self, name):
        return next((json.loads(content) for path, content in self.stored_files().items() if path.endswith(name)), {})

    def stored_run(self):
        """The result of the one suspended run, as the Linux game verifies it."""
        for stale in self.folder.glob("run.replay*"):
            stale.unlink()
        for name, content in self.stored_files().items():
            if "/runs/" in name and content:
                self.write("run." + name.split(".", 2)[2], content)
        return (self.folder / "run.replay").exists() and json.loads(self.flakfall("replay", "run.replay", "--verify").stdout)

    def begin_game(self):
        self.click(640, 406)  # Play, under the first lesson
        self.click(640, 690)  # Siege
        self.click(640, 690)  # with the first battery
        self.wait_until(lambda: self.count_pixels(FIRST_DIGIT, is_white), "the score")

    def open_tab(self):
        self.browser.switch_to.new_window("tab")

    def choose_files(self, *files):
        self.browser.find_element("id", "chooser").send_keys("\n".join(map(str, files)))


class ChromiumTest(SiteTest):
    def start_browser(self, *flags, preferences=None):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["--headless", "--enable-unsafe-swiftshader", "--mute-audio", "--no-first-run",
                     "--disable-background-networking", "--disable-component-update", "--disable-sync",
                     "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                     f"--user-data-dir={self.folder / 'profile'}", *flags,
                     *["--no-sandbox"] * (os.geteuid() == 0)]:  # Chromium refuses root its sandbox.
            options.add_argument(flag)
        options.add_experimental_option("prefs", {"download.default_directory": str(self.folder), **(preferences or {})})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.browser = webdriver.Chrome(service=ChromiumService(shutil.which("chromedriver"), env=self.env), options=options)
        self.addCleanup(self.browser.quit)
        self.resize(1280, 720)
        self.console = ""

    def command(self, name, **parameters):
        return self.browser.execute_cdp_cmd(name, parameters)

    def resize(self, width, height, density=1, mobile=False):
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                     mobile=mobile)

    def touch(self, kind, *places):
        """`places` are those of all the fingers that are down."""
        self.command("Input.dispatchTouchEvent", type=kind,
                     touchPoints=[{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)])
        self.next_frames()

    def tap(self, x, y):
        self.touch("touchStart", (x, y))
        self.touch("touchEnd")

    def logged(self):
        self.console += "".join(entry["message"] + "\n" for entry in self.browser.get_log("browser"))
        return self.console

    def open_tab(self):
        super().open_tab()
        self.resize(1280, 720)

    def before_each_page(self, source):
        self.command("Page.addScriptToEvaluateOnNewDocument", source=source)

    def drop_files(self, *files):
        for kind in ["dragEnter", "dragOver", "drop"]:
            self.command("Input.dispatchDragEvent", type=kind, x=300, y=300,
                         data={"items": [], "files": list(map(str, files)), "dragOperationsMask": 1})


class FirefoxTest(SiteTest, WindowTest):
    """Firefox has WebGL only with a display."""

    def start_browser(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        (profile := self.folder / "profile").mkdir(exist_ok=True)
        for word in ["-profile", str(profile)]:
            options.add_argument(word)
        for name, value in {"webgl.force-enabled": True, "network.dns.disabled": True, "network.proxy.type": 0,
                            "media.volume_scale": "0.0", "browser.download.folderList": 2,
                            "browser.download.dir": str(self.folder), "browser.download.alwaysOpenPanel": False,
                            "permissions.default.persistent-storage": 1}.items():
            options.set_preference(name, value)
        service = FirefoxService(shutil.which("geckodriver"), env=self.env, log_path=str(self.folder / "geckodriver.log"))
        self.browser = webdriver.Firefox(service=service, options=options)
        self.addCleanup(self.browser.quit)
        frame = self.script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_rect(0, 0, 1280 + frame[0], 720 + frame[1])
