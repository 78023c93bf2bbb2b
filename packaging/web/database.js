// The browser's IndexedDB, which holds each stored file under its path, as
// { timestamp, contents, writer }. The timestamp tells one version of a file from another.

const name = "/flakfall";
const version = 21;
const storeName = "FILE_DATA";
const longestWaitToOpen = 10_000;

let connection = null;

/** Waits for an IndexedDB request. */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => request.result.createObjectStore(storeName).createIndex("timestamp", "timestamp");
  const timeout = new Promise((_, reject) => setTimeout(reject, longestWaitToOpen, new Error("no answer")));
  return Promise.race([resultOf(request), timeout]);
}

async function tryTransaction(mode, work) {
  let transaction;
  try {
    connection ??= await connect();
    connection.onversionchange = ({ target }) => target.close();
    transaction = connection.transaction(storeName, mode, { durability: "strict" });
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    const result = await work(transaction.objectStore(storeName));
    if ((await ended).type === "abort") {
      throw new Error("aborted");
    }
    return result;
  } catch (error) {
    const cause = transaction?.error ?? error;
    connection?.close();
    connection = null;
    throw cause;
  }
}

/** Runs `work(store)` as one transaction. iOS closes the connection of a page in the background,
 *  so a failure is tried once more on a new connection. */
export function transact(mode, work) {
  return tryTransaction(mode, work).catch(() => tryTransaction(mode, work));
}

/** A map from each stored path to its time, read without the files' contents. */
export function readTimes(store) {
  return new Promise((resolve, reject) => {
    const times = new Map();
    const request = store.index("timestamp").openKeyCursor();
    request.onerror = () => reject(request.error);
    request.onsuccess = ({ target: { result: cursor } }) => {
      if (cursor) {
        times.set(cursor.primaryKey, cursor.key.getTime());
        cursor.continue();
      } else {
        resolve(times);
      }
    };
  });
}
