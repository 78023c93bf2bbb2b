// The service worker, which starts the game without a network. It keeps each edition of the site whole.
// scripts/cross/make_site.py puts `edition` and `hashes`, by file, before this text.

const prefix = `${registration.scope} edition `;
const cacheName = prefix + edition;

/** A file that is missing, or of another edition, fails the installation, and the edition before stays. */
async function install() {
  const cache = await caches.open(cacheName);
  try {
    await cache.addAll(Object.entries(hashes).map(([name, integrity]) =>
      new Request(`${name}?${edition}`, { integrity, cache: "no-cache" })));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  skipWaiting();
}

/** An open page names its edition in each address, and so keeps to it. A new page gets this worker's. */
async function answer(request, name) {
  return (await caches.match(request, { ignoreVary: true }))
    ?? (await caches.match(`${name}?${edition}`, { cacheName, ignoreVary: true }))
    ?? fetch(request);
}

/** Runs when a page starts this edition. Any other open game may need an older one. */
async function dropOtherEditions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  const games = (await clients.matchAll()).filter(({ url }) => !url.includes("/manual/"));
  if (games.length <= 1 && !registration.installing && !registration.waiting) {
    await Promise.all(names.map((name) => caches.delete(name)));
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(registration.scope)) {
    const address = event.request.url.slice(registration.scope.length);
    event.respondWith(answer(event.request, address.replace(/[?#].*/, "") || "index.html"));
    if (address === `program.pack?${edition}`) {
      event.waitUntil(dropOtherEditions());
    }
  }
});
