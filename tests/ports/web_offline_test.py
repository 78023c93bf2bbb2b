"""The installed site: starting without a network, and updates."""

import base64
import hashlib
import json
import re

from support.browser import ChromiumTest

STATE = """
const done = arguments[0];
navigator.serviceWorker.getRegistration().then((found) =>
  done(["installing", "waiting", "active"].filter((state) => found?.[state])));"""


class OfflineTest(ChromiumTest):
    def workers(self):
        return self.browser.execute_async_script(STATE)

    def install(self):
        self.start_browser()
        self.resize(640, 360)
        self.assertEqual(self.load_page(), "")
        self.wait_until(lambda: self.workers() == ["active"], "the copy of the site")

    def running_edition(self):
        return self.script("return document.querySelector('script').src.split('?')[1]")

    def integrity_of(self, name):
        return base64.b64encode(hashlib.sha256((self.site / name).read_bytes()).digest()).decode()

    def publish_update(self):
        """Gives the site another edition, as make_site.py would."""
        old = json.loads((self.site / "contents.json").read_text())["edition"]
        worker = (self.site / "worker.js").read_text().replace(old, "new")
        for name in re.findall(r'"([^"]*\.(?:js|json|html))": "sha256-', worker):
            before = self.integrity_of(name)
            (self.site / name).write_bytes((self.site / name).read_bytes().replace(old.encode(), b"new"))
            worker = worker.replace(before, self.integrity_of(name))
        (self.site / "worker.js").write_text(worker)
        return old

    def kept_editions(self):
        return {name.split()[-1] for name in self.browser.execute_async_script("caches.keys().then(arguments[0])")}

    def look_for_update(self):
        """Chromium puts this off until it has run for a minute."""
        self.script("""window.hasLooked = false;
            navigator.serviceWorker.getRegistration().then((found) => found.update()).finally(() => { hasLooked = true; })""")
        self.wait_until(lambda: self.script("return hasLooked") and self.workers() == ["active"], "the update's download")

    def test_the_site_can_be_installed_and_then_starts_without_a_network(self):
        self.install()
        self.assertEqual(self.command("Page.getInstallabilityErrors")["installabilityErrors"], [])
        self.server.shutdown()
        self.server.server_close()
        self.command("Network.clearBrowserCache")
        self.assertEqual(self.load_page(self.address + "?from=home"), "")
        for name in ["sounds.pack", json.loads((self.site / "contents.json").read_text())["music"][-1]]:
            size = self.browser.execute_async_script(
                "fetch(arguments[0]).then((answer) => answer.blob()).then((blob) => arguments[1](blob.size))", name)
            self.assertEqual(size, (self.site / name).stat().st_size)

    def test_an_update_arrives_whole_or_not_at_all_and_an_open_game_keeps_its_edition(self):
        self.install()
        self.load_page()
        old = self.publish_update()
        whole = (self.site / "assets.pack").read_bytes()
        (self.site / "assets.pack").write_bytes(whole[:-1])
        self.look_for_update()
        self.assertEqual((self.load_page(), self.running_edition()), ("", old))

        (self.site / "assets.pack").write_bytes(whole)
        self.wait_until(lambda: self.look_for_update() or ("new" in self.kept_editions() and self.workers() == ["active"]),
                        "the update")
        first_tab = self.browser.current_window_handle
        self.open_tab()
        self.assertEqual((self.load_page(), self.running_edition()), ("", "new"))
        self.browser.close()
        self.browser.switch_to.window(first_tab)
        self.assertEqual(self.running_edition(), old)
        self.assertEqual(self.browser.execute_async_script(
            "fetch(arguments[0]).then((answer) => answer.json()).then(arguments[1])", f"contents.json?{old}")["edition"], old)

        self.assertEqual((self.load_page(), self.running_edition()), ("", "new"))
        self.wait_until(lambda: self.kept_editions() == {"new"} or self.load_page(), "the old edition to go")
