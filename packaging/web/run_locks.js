// Keeps two tabs from playing one suspended run. A page that is not on HTTPS has no Web Locks, and
// there no tab sees another's.

const prefix = "flakfall-run ";

export class RunLocks {
  #held = new Map(); // The path of each locked file, by its descriptor.
  #releases = new Map(); // What ends each Web Lock of this tab, by path.
  #ofOtherTabs = [];

  constructor(FS, tab) {
    this.FS = FS;
    this.tab = tab;
  }

  /** The game cannot wait, so the answer goes by the other tabs' locks as they were last seen. */
  tryLock(descriptor) {
    const { path } = this.FS.getStream(descriptor);
    const isFree = ![...this.#ofOtherTabs, ...this.#held.values()].includes(path);
    if (isFree) {
      this.#held.set(descriptor, path);
    }
    return isFree;
  }

  unlock(descriptor) {
    this.#held.delete(descriptor);
  }

  /** Shows the other tabs which locks the game holds now. */
  publish() {
    const paths = new Set(this.#held.values());
    for (const [path, release] of this.#releases) {
      if (!paths.delete(path)) {
        release();
        this.#releases.delete(path);
      }
    }
    for (const path of paths) {
      const released = new Promise((release) => this.#releases.set(path, release));
      navigator.locks?.request(`${prefix}${this.tab} ${path}`, () => released).catch(() => {});
    }
  }

  /** The paths that other tabs have locked now. */
  async look() {
    const state = await navigator.locks?.query().catch(() => null);
    return (state?.held ?? [])
      .filter(({ name }) => name.startsWith(prefix) && !name.startsWith(prefix + this.tab))
      .map(({ name }) => name.slice(name.indexOf("/")))
      .sort();
  }

  differFrom(paths) {
    return paths.join() !== this.#ofOtherTabs.join();
  }

  /** Goes by the result of `look` from now on. */
  use(paths) {
    this.#ofOtherTabs = paths;
  }
}
