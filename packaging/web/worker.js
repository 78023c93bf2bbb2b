// The service worker, which starts the game without a network. It serves one edition of the site, whole.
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
}

async function dropOtherEditions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** A page that has yet to start its game asks for this. Any other open page may be in a run. */
async function takeOverIfAlone(port) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const games = pages.filter(({ url }) => url.startsWith(registration.scope) && !url.includes("/manual/"));
  port.postMessage(games.length <= 1);
  if (games.length <= 1) {
    await skipWaiting();
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherEditions()));
addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
addEventListener("fetch", (event) => {
  const name = event.request.url.slice(registration.scope.length).replace(/[?#].*/, "") || "index.html";
  if (event.request.url.startsWith(registration.scope) && Object.hasOwn(hashes, name)) {
    event.respondWith(caches.match(`${name}?${edition}`, { cacheName, ignoreVary: true })
      .then((kept) => kept ?? fetch(event.request)));
  }
});
