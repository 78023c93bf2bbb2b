// The game's host: what src/platform/os/web calls, and the browser's events that SDL does not pass on.

import { fetchFont, fetchGame, fetchSoundsAndMusic, unpackAssets } from "./downloads.js";
import { Sound } from "./sound.js";
import { home, StoredFolder } from "./storage.js";

const canvas = document.getElementById("canvas");
const chooser = document.getElementById("chooser");
const mostFileMebibytes = 256;
const mostPastedLetters = 200_000;
const mostDensity = 2;
const longestWaitForStorage = 10_000;

class Page {
  running = false;
  isFingerDown = false;
  afterTouch = []; // What the game asked for while a finger was down.

  constructor(contents, showFailure) {
    this.contents = contents;
    this.unwantedFonts = new Set(contents.fonts);
    this.showFailure = showFailure;
  }

  send(name, ...values) {
    return this.game.ccall(`game_${name}`, "boolean", values.map((value) => typeof value), values);
  }

  fail(message) {
    this.running = false;
    this.showFailure(say("Flakfall has stopped: {cause}\nLoad this page again to go on from the last save.", { cause: message }));
  }

  /** Runs "frame" or "handle_events", and stores what the game wrote in it. */
  run(name) {
    try {
      this.running &&= this.send(name);
    } catch (error) {
      this.fail(error.message);
    }
    this.storage.collect();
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
      this.sound.resumeIfAllowed();
      this.run("frame");
      if (this.running) {
        document.getElementById("cover").className = "lifted";
        requestAnimationFrame(next);
      }
    };
    requestAnimationFrame(next);
  }

  /** Pauses the game, and saves it to the tick. Says whether that will outlive the page. */
  pause() {
    this.send("save_asked");
    this.send("focus_lost");
    this.run("handle_events");
    return this.storage.leaveNote();
  }

  /** The game is still writing when it asks, so the answer waits until it has returned. */
  confirmSaves() {
    const timeout = new Promise((resolve) => setTimeout(resolve, longestWaitForStorage, false));
    Promise.race([Promise.resolve().then(() => this.storage.sync()), timeout])
      .then((areStored) => this.send("saves_confirmed", areStored));
  }

  /** Runs what a browser allows only during a press. A finger's press counts when it lifts. */
  duringPress(action) {
    this.isFingerDown ? this.afterTouch.push(action) : action();
  }

  setFullscreen(wanted) {
    this.duringPress(async () => {
      if (wanted === Boolean(document.fullscreenElement)) {
        return;
      }
      try {
        await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      } catch {
        this.send("fullscreen_changed", !wanted);
        this.send("trouble", "fullscreen_refused", "");
      }
    });
  }

  rumble(strongMagnitude, weakMagnitude, seconds) {
    for (const pad of navigator.getGamepads?.() ?? []) {
      pad?.vibrationActuator?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration: 1000 * seconds })
        .catch(() => {});
    }
  }

  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  wantFile(path) {
    const name = path.replace(/^\/*assets\//, "");
    if (this.unwantedFonts.delete(name)) {
      fetchFont(this.game.FS, this.contents, name);
    }
  }

  openManual() {
    this.duringPress(() => open("manual/index.html#the-manual", "_blank"));
  }

  askForFile() {
    this.duringPress(() => {
      if (navigator.userActivation?.isActive === false) {
        this.send("trouble", "files_need_a_press", "");
      }
      chooser.click();
    });
  }

  /** A page that is not served over HTTPS has no clipboard, so the player is shown the text to copy. */
  copy(text) {
    this.duringPress(async () => {
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        prompt("Flakfall", text);
      }
    });
  }

  askForPaste() {
    this.duringPress(async () => {
      try {
        this.paste(await navigator.clipboard.readText());
      } catch {
        this.send("trouble", "paste_refused", "");
      }
    });
  }

  paste(text) {
    this.game.FS.writeFile("pasted.txt", text.slice(0, mostPastedLetters));
    this.send("text_pasted", "pasted.txt");
    this.game.FS.unlink("pasted.txt");
  }

  /** A link's code leaves the address once it is opened, so that a reload does not open it again. */
  listenForCodes() {
    const openLink = () => {
      if (location.hash.length > 1) {
        this.paste(location.hash.replace(/(%[0-9a-f]{2})+/gi, (escaped) => (escaped.toUpperCase() === "%3A" ? ":" : "")));
        history.replaceState(history.state, "", location.pathname + location.search);
      }
    };
    openLink();
    addEventListener("hashchange", openLink);
    addEventListener("paste", (event) => this.paste(event.clipboardData.getData("text")));
  }

  /** Copies a file to the folder that the game works in. Says whether it could. */
  async copyIn(file) {
    if (file.size > mostFileMebibytes << 20) {
      this.send("trouble", "file_too_large", file.name);
      return false;
    }
    try {
      this.game.FS.writeFile(file.name, new Uint8Array(await file.arrayBuffer()));
      return true;
    } catch {
      this.send("trouble", "file_unreadable", file.name);
      return false;
    }
  }

  /** The game gets all the files in one frame, as one may need another. */
  async open(files) {
    const names = new Set();
    for (const file of files) {
      if (await this.copyIn(file)) {
        names.add(file.name);
      }
    }
    names.forEach((name) => this.send("file_dropped", name));
    this.run("frame");
    names.forEach((name) => this.game.FS.unlink(name));
  }

  listenForFiles() {
    chooser.addEventListener("change", () => {
      this.open([...chooser.files]);
      chooser.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.open([...event.dataTransfer.files]);
    });
  }

  /** These listeners run after SDL's, so the game has the press when it is asked to handle it. */
  listenForPresses() {
    for (const type of ["mousedown", "mouseup", "auxclick"]) {
      addEventListener(type, (event) => {
        // SDL knows only three buttons, and the browser would leave the page at the next two.
        if (event.button === 3 || event.button === 4) {
          event.preventDefault();
          if (type !== "auxclick") {
            this.send("side_button", event.button === 4, type === "mousedown",
              event.clientX * devicePixelRatio, event.clientY * devicePixelRatio);
          }
        }
      });
    }
    for (const type of ["mousedown", "mouseup", "keydown"]) {
      addEventListener(type, () => this.run("handle_events"));
    }
    for (const type of ["touchstart", "touchend", "touchcancel"]) {
      addEventListener(type, () => {
        this.isFingerDown = type === "touchstart";
        this.run("handle_events");
        if (!this.isFingerDown) {
          this.afterTouch.splice(0).forEach((action) => action());
        }
      });
    }
    addEventListener("contextmenu", (event) => event.preventDefault());
    // SDL keeps the browser from seeing clicks, and in a frame it would then never get the keys.
    addEventListener("pointerdown", () => window.focus());
  }

  /** On a phone, being hidden is the last that a page hears before it is closed. */
  listenForLeaving() {
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
    addEventListener("pagehide", () => this.pause());
    addEventListener("beforeunload", (event) => this.pause() || event.preventDefault());
    // Firefox goes back at the mouse's Back button whatever the page says. So each press leaves one
    // step of history to go back by, which pauses. A second step leaves the page.
    for (const type of ["mousedown", "keydown", "touchend"]) {
      addEventListener(type, (event) => history.state || event.button > 2 || history.pushState("in the game", ""));
    }
    addEventListener("popstate", () => this.pause());
    document.addEventListener("fullscreenchange", () => {
      this.send("fullscreen_changed", Boolean(document.fullscreenElement));
      if (!document.fullscreenElement) {
        this.pause(); // The browser keeps the Esc that did it.
      }
    });
    canvas.addEventListener("webglcontextlost", () => {
      this.pause();
      this.fail(say("the browser took its graphics away."));
    });
  }
}

/** SDL would swallow these. */
function leaveBrowserKeysAlone(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && /^[rlv0=+-]$/i.test(event.key);
  if (isShortcut || event.key === "F5" || event.key === "F12") {
    event.stopImmediatePropagation();
  }
}

/** SDL draws as many pixels as the screen has. Most phones have nine to a CSS pixel, which costs memory and
 *  battery, and looks no better than four. */
function capDensity() {
  const { get } = Object.getOwnPropertyDescriptor(window, "devicePixelRatio");
  Object.defineProperty(window, "devicePixelRatio", { get: () => Math.min(get.call(window), mostDensity) });
}

/** A browser has service workers only on HTTPS or the machine itself. Without one, the site needs a network. */
function keepForOffline() {
  navigator.serviceWorker?.register("worker.js", { updateViaCache: "none" }).catch(() => {});
}

export async function play(showFailure) {
  capDensity();
  const { contents, create, program, assets } = await fetchGame((share) => {
    document.getElementById("progress").value = share;
  });
  const page = new Page(contents, showFailure);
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
  const onTrouble = (kind) => page.send("trouble", kind, "");
  const onChange = (includesMods) => page.running && page.send("saves_changed", includesMods);
  page.sound = new Sound(game, onTrouble);
  page.storage = new StoredFolder(game.FS, { onChange, onTrouble });
  await page.storage.open();

  addEventListener("keydown", leaveBrowserKeysAlone, { capture: true });
  if (game.callMain([]) !== 0) {
    throw new Error(errors.slice(0, 8).join("\n"));
  }
  page.listenForFiles();
  page.listenForCodes();
  page.listenForPresses();
  page.listenForLeaving();
  requestAnimationFrame(() => fetchSoundsAndMusic(game.FS, contents).then(keepForOffline));
}
