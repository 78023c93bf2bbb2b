// The game's host: what src/platform/web calls, and the browser's events that SDL does not pass on.

import { fetchGame, fetchMusic, unpackAssets } from "./downloads.js";
import { home, isOnlyTab, openStorage } from "./storage.js";

const canvas = document.getElementById("canvas");
const mostFileMebibytes = 256;

class Page {
  running = false;

  constructor(showFailure) {
    this.showFailure = showFailure;
  }

  send(name, ...values) {
    return this.game.ccall(`game_${name}`, "boolean", values.map((value) => typeof value), values);
  }

  fail(message) {
    this.running = false;
    this.showFailure(`Flakfall has stopped: ${message}\nLoad this page again to go on from the last save.`);
  }

  frame() {
    try {
      this.running &&= this.send("frame");
    } catch (error) {
      this.fail(error.message);
    }
  }

  runFrames() {
    this.running = true;
    let density = devicePixelRatio;
    const next = () => {
      // SDL looks at the density only when the window is resized, and not when it changes displays.
      if (density !== devicePixelRatio) {
        density = devicePixelRatio;
        dispatchEvent(new UIEvent("resize", { view: window }));
      }
      this.frame();
      if (this.running) {
        document.getElementById("cover").className = "lifted";
        requestAnimationFrame(next);
      }
    };
    requestAnimationFrame(next);
  }

  /** A hidden tab gets no frames, so it is given the one in which the game pauses and saves. */
  pause() {
    this.send("focus_lost");
    this.frame();
  }

  async setFullscreen(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) {
      return;
    }
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.send("fullscreen_changed", !wanted);
      this.send("trouble", "The browser refused fullscreen. Ask for it with a key or a click.");
    }
  }

  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  askForFile() {
    document.getElementById("chooser").click();
  }

  /** The game reads it in its next frame, from the folder that it works in. */
  async open(file) {
    if (file.size > mostFileMebibytes << 20) {
      this.send("trouble", `${file.name} is larger than ${mostFileMebibytes} MiB, so it is no replay or mod.`);
      return;
    }
    try {
      this.game.FS.writeFile(file.name, new Uint8Array(await file.arrayBuffer()));
      this.send("file_dropped", file.name);
    } catch {
      this.send("trouble", `${file.name} cannot be read. Choose a replay, or a mod as a .zip or .toml file.`);
    }
  }

  listen() {
    const chooser = document.getElementById("chooser");
    chooser.addEventListener("change", () => {
      [...chooser.files].forEach((file) => this.open(file));
      chooser.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      [...event.dataTransfer.files].slice(0, 1).forEach((file) => this.open(file));
    });
    addEventListener("contextmenu", (event) => event.preventDefault());
    // SDL keeps the browser from seeing clicks, and in a frame it would then never get the keys.
    addEventListener("pointerdown", () => window.focus());

    document.addEventListener("visibilitychange", () => {
      const sound = this.game.SDL2?.audioContext;
      if (document.hidden) {
        this.pause();
        sound?.suspend();
      } else {
        sound?.resume();
      }
    });
    document.addEventListener("fullscreenchange", () => {
      this.send("fullscreen_changed", Boolean(document.fullscreenElement));
      if (!document.fullscreenElement) {
        this.pause(); // The browser keeps the Esc that did it.
      }
    });
    canvas.addEventListener("webglcontextlost", () => {
      this.pause();
      this.fail("the browser took its graphics away.");
    });
  }
}

/** SDL would swallow these. */
function leaveBrowserKeysAlone(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && /^[rl0=+-]$/i.test(event.key);
  if (isShortcut || event.key === "F5" || event.key === "F12") {
    event.stopImmediatePropagation();
  }
}

export async function play(showFailure) {
  const onlyTab = isOnlyTab();
  const { contents, create, program, assets } = await fetchGame((share) => {
    document.getElementById("progress").value = share;
  });
  const page = new Page(showFailure);
  const errors = [];
  const game = (page.game = await create({
    page,
    canvas,
    wasmBinary: program,
    preRun: [({ ENV }) => (ENV.HOME = home)],
    printErr(line) {
      errors.push(line);
      console.warn(line);
    },
  }));
  unpackAssets(game.FS, contents, assets);
  game.FS.chdir("/tmp");
  await openStorage(game, await onlyTab, (message) => page.send("trouble", message));

  addEventListener("keydown", leaveBrowserKeysAlone, { capture: true });
  if (game.callMain([]) !== 0) {
    throw new Error(errors.slice(0, 8).join("\n"));
  }
  page.listen();
  requestAnimationFrame(() => fetchMusic(game.FS, contents));
}
