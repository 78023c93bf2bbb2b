"""The site in headless Chromium, from a server of the test's own that sends no special headers."""

import base64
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
from selenium.webdriver.chrome.service import Service

from support.ports import PACKAGES
from support.program import ProgramTest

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


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        path = self.path.split("?")[0]
        self.server.asked.append(path)
        if "/music/" in path:
            self.server.music_may_go.wait()
        super().do_GET()

    def log_message(self, *_):
        pass


class BrowserTest(ProgramTest):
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
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver"), env=self.env), options=options)
        self.addCleanup(self.browser.quit)
        self.resize(1280, 720)
        self.console = ""

    def command(self, name, **parameters):
        return self.browser.execute_cdp_cmd(name, parameters)

    def script(self, text):
        return self.browser.execute_script(text)

    def resize(self, width, height, density=1):
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                     mobile=False)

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
        self.console += "".join(entry["message"] + "\n" for entry in self.browser.get_log("browser"))
        return self.console

    def next_frames(self):
        self.browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def click(self, x, y, button="left"):
        for kind in ["mouseMoved", "mousePressed", "mouseReleased"]:
            self.command("Input.dispatchMouseEvent", type=kind, x=x, y=y, clickCount=1,
                         button="none" if kind == "mouseMoved" else button)
        self.next_frames()

    def press(self, key):
        webdriver.ActionChains(self.browser).send_keys(key).perform()
        self.next_frames()

    def screenshot(self):
        return Image.open(io.BytesIO(base64.b64decode(self.command("Page.captureScreenshot")["data"]))).convert("RGB")

    def count_pixels(self, box, wanted):
        return sum(wanted(*pixel) for pixel in self.screenshot().crop(box).getdata())

    def stored_files(self):
        return {name: bytes(content) for name, content in self.browser.execute_async_script(READ_STORAGE)}
