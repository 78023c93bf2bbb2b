// The game reads and writes the player's folder in memory. This keeps that folder in step with the
// browser's database, which all tabs share: it stores each file that the game changes, and fetches
// each that another tab changes.

import { readTimes, resultOf, transact } from "./database.js";
import { leaveNote, readNotes } from "./parting_notes.js";
import { RunLocks } from "./run_locks.js";

export const home = "/flakfall";

const millisecondsBetweenRetries = 5000;
const millisecondsBetweenLooks = 500;

const isKept = (path) => path.startsWith(`${home}/`) && !/\.(tmp|lock)$/.test(path);
const isMod = (path) => path.includes("/mods/");

/**
 * Stores a change: { time, base, writer, contents }, where `base` is the time of the version that it
 * was made from, and null `contents` remove the file. If another tab has changed the file since, the
 * later version takes the name. The earlier is kept beside it, for the game to merge.
 * Says whether there was such a conflict.
 */
async function storeChange(store, path, change) {
  const stored = await resultOf(store.get(path));
  const storedTime = stored?.timestamp.getTime() ?? 0;
  const own = { timestamp: new Date(change.time), contents: change.contents, writer: change.writer };
  const isLater = change.time > storedTime;
  const earlier = isLater ? stored : own;
  const isConflict = Boolean(stored) && storedTime !== change.base && stored.writer !== change.writer;
  if (isConflict && earlier.contents && !path.endsWith(".backup")) {
    store.put(earlier, `${path}.conflict-${earlier.timestamp.getTime()}.bak`);
  }
  if (isLater) {
    change.contents ? store.put(own, path) : store.delete(path);
  }
  return isConflict;
}

function kindOfFailure(error) {
  return error?.name === "QuotaExceededError" ? "storage_full" : "storage_refused";
}

export class StoredFolder {
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #touched = new Set(); // The paths that the game has changed since `collect` was last called.
  #unsaved = new Map(); // The changes that are not stored yet, by path.
  #seen = new Map(); // The time of the stored version that each file in memory comes from.
  #channel = new BroadcastChannel(home);
  #isBehind = true; // Whether another tab may have stored something.
  #lastRound = Promise.resolve();
  #nextRound = null;
  #failure = "";
  #persistence = null;

  /** `onChange(includesMods)` is called after another tab's changes have arrived. */
  constructor(FS, { onChange, onTrouble }) {
    Object.assign(this, { FS, onChange, onTrouble, locks: new RunLocks(FS, this.#tab) });
  }

  /** Reads what was stored, and from then on keeps in step. */
  async open() {
    this.FS.mkdir(home);
    this.#after("write", (stream) => this.#touched.add(stream.path));
    this.#after("unlink", (path) => this.#touched.add(path));
    this.#after("rename", (from, to) => this.#touched.add(from).add(to));
    const close = this.FS.close;
    this.FS.close = (stream) => {
      this.locks.unlock(stream.fd);
      return close(stream);
    };

    const catchUp = () => {
      this.#isBehind = true;
      this.sync();
    };
    this.#channel.onmessage = catchUp;
    addEventListener("storage", catchUp);
    document.addEventListener("visibilitychange", catchUp);
    await this.sync();
    setInterval(() => this.#failure && this.sync(), millisecondsBetweenRetries);
    setInterval(async () => !document.hidden && this.locks.differFrom(await this.locks.look()) && catchUp(),
      millisecondsBetweenLooks);
  }

  #after(name, note) {
    const original = this.FS[name];
    this.FS[name] = (...values) => {
      const result = original(...values);
      note(...values);
      return result;
    };
  }

  /** Call it whenever the game has run. What the game wrote meanwhile is stored as one step. */
  collect() {
    const paths = [...this.#touched].filter(isKept);
    this.#touched.clear();
    for (const path of paths) {
      const previous = this.#unsaved.get(path);
      const base = previous?.base ?? this.#seen.get(path) ?? 0;
      this.#unsaved.set(path, {
        time: Math.max(Date.now(), (previous?.time ?? base) + 1), // The clock may have been set back.
        base,
        writer: this.#tab,
        contents: this.FS.analyzePath(path).exists ? this.FS.readFile(path) : null,
      });
    }
    this.locks.publish();
    if (paths.length > 0) {
      this.#persistence ??= navigator.storage?.persist?.().catch(() => false);
      this.sync();
    }
  }

  /** For a page that may be closing. Says whether all that is unsaved will outlive the page. */
  leaveNote() {
    const changes = [...this.#unsaved];
    if (leaveNote(this.#tab, changes)) {
      return true;
    }
    leaveNote(this.#tab, changes.filter(([path]) => !isMod(path)));
    return false;
  }

  /** Stores and fetches, one round at a time. Resolves to whether all that was collected is stored. */
  sync() {
    this.#nextRound ??= this.#lastRound = this.#lastRound.then(() => {
      this.#nextRound = null;
      return this.#round();
    });
    return this.#nextRound;
  }

  async #round() {
    let failure = "";
    const fail = (error) => (failure ||= kindOfFailure(error));
    await this.#store().catch(fail);
    const isStored = !failure;
    if (this.#isBehind && (!document.hidden || this.#seen.size === 0)) {
      await this.#fetch().catch(fail);
    }
    if (failure && failure !== this.#failure) {
      this.onTrouble(failure);
    }
    this.#failure = failure;
    return isStored;
  }

  async #store() {
    const notes = readNotes(this.#tab);
    const own = [...this.#unsaved];
    const changes = [...notes.flatMap((note) => note.changes), ...own];
    if (changes.length === 0) {
      return;
    }
    await transact("readwrite", async (store) => {
      for (const [path, change] of changes) {
        if ((await storeChange(store, path, change)) || change.writer !== this.#tab) {
          this.#isBehind = true;
        }
      }
    });
    for (const [path, change] of own) {
      change.contents ? this.#seen.set(path, change.time) : this.#seen.delete(path);
      if (this.#unsaved.get(path) === change) {
        this.#unsaved.delete(path);
      } else {
        this.#unsaved.get(path).base = change.time;
      }
    }
    notes.forEach((note) => note.remove());
    if (this.#unsaved.size === 0) {
      this.leaveNote();
    }
    this.#channel.postMessage("stored");
  }

  /** The locks are looked at first, so that a run is never free before its last save has come. */
  async #fetch() {
    this.#isBehind = false;
    const locked = await this.locks.look();
    const { times, fetched } = await transact("readonly", async (store) => {
      const times = await readTimes(store);
      const fetched = new Map();
      for (const [path, time] of times) {
        if (time !== this.#seen.get(path)) {
          fetched.set(path, (await resultOf(store.get(path))).contents);
        }
      }
      return { times, fetched };
    }).catch((error) => {
      this.#isBehind = true;
      throw error;
    });
    // A note that could not be stored counts all the same.
    for (const [path, { time, contents }] of readNotes(this.#tab).flatMap((note) => note.changes)) {
      if (time > (times.get(path) ?? 0)) {
        contents ? times.set(path, time) : times.delete(path);
        fetched.set(path, contents);
      }
    }

    const changed = [...new Set([...times.keys(), ...this.#seen.keys()])].filter(
      (path) => times.get(path) !== this.#seen.get(path) && !this.#unsaved.has(path));
    for (const path of changed) {
      this.#adopt(path, times.get(path), fetched.get(path));
    }
    this.#touched.clear();
    const haveLocksChanged = this.locks.differFrom(locked);
    this.locks.use(locked);
    if (changed.length > 0 || haveLocksChanged) {
      this.onChange(changed.some(isMod));
    }
  }

  /** Puts a stored version in memory. Without a time the file is gone; without contents it is a folder. */
  #adopt(path, time, contents) {
    if (time === undefined) {
      this.#seen.delete(path);
      if (this.FS.isFile(this.FS.analyzePath(path).object?.mode)) {
        this.FS.unlink(path);
      }
      return;
    }
    this.#seen.set(path, time);
    if (contents) {
      this.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.FS.writeFile(path, contents);
      this.FS.utime(path, time, time);
    }
  }
}
