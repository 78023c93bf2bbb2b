// Fetches the game. contents.json, which scripts/cross/make_site.py writes, says what there is.

async function fetchFile(name, options) {
  const response = await fetch(name, options).catch(() => null);
  if (!response?.ok) {
    throw new Error(say("{file} could not be downloaded. Check your connection.", { file: name.split("?")[0] }));
  }
  return response;
}

/** The packs are gzipped by us, as a host may not compress. */
async function fetchPack(name, count = () => {}) {
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const { body } = await fetchFile(name);
  return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Each script's address ends in its edition. A cached page may be older than the site, and is then
 *  loaded again, so that two editions never run together. */
async function requireEdition(edition) {
  if (new URL(import.meta.url).search === `?${edition}`) {
    return;
  }
  if (performance.getEntriesByType("navigation")[0]?.type === "reload") {
    throw new Error(say("the site is being updated."));
  }
  location.reload();
  await new Promise(() => {});
}

/** All that the title needs. `showProgress` is given the share that has come. */
export async function fetchGame(showProgress) {
  const contents = await (await fetchFile("contents.json", { cache: "no-cache" })).json();
  await requireEdition(contents.edition);
  let bytes = 0;
  const count = (more) => showProgress((bytes += more) / contents.packedBytes);
  const [script, program, assets] = await Promise.all([
    import(`./flakfall.js?${contents.edition}`),
    fetchPack(`program.pack?${contents.edition}`, count),
    fetchPack(`assets.pack?${contents.edition}`, count),
  ]);
  return { contents, create: script.default, program, assets };
}

/** `files` are the name and the size of each file in `pack`. */
function unpack(FS, files, pack) {
  let start = 0;
  for (const [name, size] of files) {
    FS.mkdirTree(`/assets/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`/assets/${name}`, new Uint8Array(pack, start, size));
    start += size;
  }
}

/** An empty file keeps the place of each that comes later. */
export function unpackAssets(FS, contents, assets) {
  const later = [...contents.sounds.map(([name]) => name), ...contents.music, ...contents.fonts];
  unpack(FS, [...contents.assets, ...later.map((name) => [name, 0])], assets);
}

/** Runs one download at a time. One that fails is tried again after the rest. */
async function inTurn(downloads) {
  for (let pause = 1000; downloads.length > 0; ) {
    const download = downloads.shift();
    try {
      await download();
    } catch {
      downloads.push(download);
      await new Promise((done) => setTimeout(done, (pause = Math.min(2 * pause, 60_000))));
    }
  }
}

async function write(FS, name, response) {
  FS.writeFile(`/assets/${name}`, new Uint8Array(await response.arrayBuffer()));
}

export function fetchSoundsAndMusic(FS, { sounds, music, edition }) {
  return inTurn([
    async () => unpack(FS, sounds, await fetchPack(`sounds.pack?${edition}`)),
    ...music.map((name) => async () => write(FS, name, await fetchFile(`${name}?${edition}`))),
  ]);
}

/** The service worker leaves out the fonts that few players need, so the page keeps a copy of each that it fetches. */
export function fetchFont(FS, { edition }, name) {
  return inTurn([async () => {
    const cache = await globalThis.caches?.open("fonts").catch(() => null);
    const response = await fetchFile(`${name}?${edition}`).catch(() => null);
    if (response) {
      await cache?.put(name, response.clone()).catch(() => {});
    }
    await write(FS, name, response ?? (await cache.match(name)));
  }]);
}
