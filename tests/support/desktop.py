"""The real program in a real window, on a virtual display of the test's own."""

import shutil
import struct
import subprocess
import time

from support.program import PROGRAM, ProgramTest


FOOTER = 728  # Menus fill the screen, so their buttons are in the bar under the field.


class WindowTest(ProgramTest):
    game = None

    def setUp(self):
        super().setUp()
        missing = [tool for tool in ("Xvfb", "openbox", "xdotool") if not shutil.which(tool)]
        if missing:
            self.skipTest(f"needs {', '.join(missing)}")
        server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                            "1600x1000x24", "-fbdir", self.folder, stdout=subprocess.PIPE)
        self.addCleanup(server.stdout.close)
        self.env.update(DISPLAY=":" + server.stdout.readline().decode().strip(),
                        SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        ready = self.folder / "window manager ready"
        self.start("openbox", "--startup", f"touch '{ready}'")
        self.wait_until(ready.exists, "the window manager")

    def start(self, *command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        process = subprocess.Popen(list(map(str, command)), env=self.env, stdout=stdout, stderr=stderr)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def wait_until(self, condition, what):
        """The limit only ends a test that would hang; it is no measure of speed."""
        give_up = time.monotonic() + 60
        while not (result := condition()):
            self.assertLess(time.monotonic(), give_up, f"gave up waiting for {what}")
            self.assertIsNone(self.game and self.game.poll(), "the game has ended")
            time.sleep(0.05)
        return result

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True).stdout

    def start_game(self, *arguments):
        return self.start(PROGRAM, *arguments)

    def open_game(self, *arguments):
        """In fullscreen, so that the window's pixels are the screen's: 1.25 a unit, under a bar of 50."""
        self.game = self.start_game("--fullscreen", *arguments)
        edges = [(0, 440, 8, 448), (1272, 440, 1280, 448)]
        self.wait_until(lambda: all(self.count_pixels(edge, lambda r, g, b: b > 50) == 100 for edge in edges), "the sky")

    def close_game(self):
        self.game.terminate()
        self.assertEqual(self.game.wait(), 0)

    @staticmethod
    def on_screen(x, y):
        return round(x * 1.25), round(y * 1.25) + 50

    def click(self, x, y):
        """Clicks once. A second click on the same spot waits, so as not to be a double click."""
        pause = 0.6 if getattr(self, "last_click", None) == (x, y) else 0.05
        self.last_click = (x, y)
        self.xdotool("mousemove", *self.on_screen(x, y), "sleep", pause, "click", 1)

    def find_pixels(self, box, wanted):
        """Where within a box of the field the colour passes a test, in field units."""
        image = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">20I", image[:80])
        first, stride = header[0] + 12 * header[19], header[12]
        (left, top), (right, bottom) = self.on_screen(*box[:2]), self.on_screen(*box[2:])
        return [(x / 1.25, (y - 50) / 1.25) for y in range(top, bottom) for x in range(left, right)
                if wanted(*image[(at := first + y * stride + 4 * x) + 2:at - 1:-1])]

    def count_pixels(self, box, wanted):
        return len(self.find_pixels(box, wanted))
