// Keeps the player's folder in the browser's IndexedDB.

/** Also the database's name. */
export const home = "/flakfall";

const lasts = "so new scores, settings and runs last only until this page is closed.";

/** Two tabs would each write their whole folder over the other's. A page that is being reloaded
 *  needs a moment to let go. A page that is not on HTTPS has no locks. */
export function isOnlyTab() {
  return new Promise((answer) => {
    const holdForGood = () => new Promise(() => answer(true));
    (navigator.locks?.request(home, { signal: AbortSignal.timeout(1500) }, holdForGood) ?? holdForGood())
      .catch((error) => answer(!["TimeoutError", "AbortError"].includes(error.name)));
  });
}

/** Reads what was stored, and from then on stores every change. `tell` is given any trouble. */
export async function openStorage({ FS, IDBFS }, onlyTab, tell) {
  const sync = IDBFS.syncfs;
  const trySync = (mount, populate) =>
    new Promise((done) => sync(mount, populate, done)).catch((error) => error);
  let keeps = false;
  let failing = false;

  // Emscripten calls this after each change, and would pass over a failure.
  IDBFS.syncfs = async (mount, _populate, done) => {
    const error = keeps && (await trySync(mount, false));
    // A file that went away meanwhile is no failure: another round follows.
    if (mount.idbPersistState !== "again") {
      if (error && !failing) {
        tell(`The browser has no room to store the game, ${lasts} Free some space on the disk.`);
      }
      failing = Boolean(error);
    }
    done();
  };

  FS.mkdir(home);
  const { mount } = FS.mount(IDBFS, { autoPersist: true }, home);
  if (await trySync(mount, true)) {
    tell(`The browser does not let the game store anything, ${lasts} Allow this site to keep data.`);
  } else if (!onlyTab) {
    tell(`Flakfall is open in another tab, ${lasts} Close that tab, and load this one again.`);
  } else {
    keeps = true;
  }
}
