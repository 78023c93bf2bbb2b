// A closing page cannot wait for IndexedDB, but localStorage is written at once. So a page leaves
// its unsaved changes there, as a note, and the next tab to run stores them.

const prefix = "flakfall-unsaved-";

function encode(key, value) {
  return value instanceof Uint8Array ? btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) : value;
}

function decode(key, value) {
  return key === "contents" && value !== null ? Uint8Array.from(atob(value), (letter) => letter.charCodeAt(0)) : value;
}

/** `changes` is a list of [path, change]. Says whether the note was left. */
export function leaveNote(tab, changes) {
  const mostBytes = 4_000_000; // localStorage holds about five million letters.
  try {
    if (changes.length === 0) {
      localStorage.removeItem(prefix + tab);
    } else if (changes.reduce((sum, [, change]) => sum + (change.contents?.length ?? 0), 0) > mostBytes) {
      return false;
    } else {
      localStorage.setItem(prefix + tab, JSON.stringify(changes, encode));
    }
    return true;
  } catch {
    return changes.length === 0;
  }
}

/** The notes of all other tabs, each as { changes, remove }. */
export function readNotes(tab) {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(prefix) && key !== prefix + tab)
      .map(([key, text]) => ({
        changes: JSON.parse(text, decode),
        remove: () => localStorage.getItem(key) === text && localStorage.removeItem(key),
      }));
  } catch {
    return []; // The browser refuses this site its storage.
  }
}
