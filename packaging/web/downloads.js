// Fetches the game. contents.json, which scripts/cross/make_site.py writes, says what there is.

async function fetchFile(name, options) {
  const response = await fetch(name, options).catch(() => null);
  if (!response?.ok) {
    throw new Error(`${name.split("?")[0]} could not be downloaded. Check your connection.`);
  }
  return response;
}

/** The packs are gzipped by us, as a host may not compress. */
async function fetchPack(name, count) {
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
    throw new Error("the site is being updated.");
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

/** An empty file keeps the place of each piece of music. */
export function unpackAssets(FS, contents, assets) {
  let start = 0;
  for (const [name, size] of [...contents.assets, ...contents.music.map((name) => [name, 0])]) {
    FS.mkdirTree(`/assets/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`/assets/${name}`, new Uint8Array(assets, start, size));
    start += size;
  }
}

/** One piece at a time. One that fails is tried again after the rest. */
export async function fetchMusic(FS, contents) {
  const wanted = [...contents.music];
  for (let pause = 1000; wanted.length > 0; ) {
    const name = wanted.shift();
    try {
      const response = await fetchFile(`${name}?${contents.edition}`);
      FS.writeFile(`/assets/${name}`, new Uint8Array(await response.arrayBuffer()));
    } catch {
      wanted.push(name);
      await new Promise((done) => setTimeout(done, (pause = Math.min(2 * pause, 60_000))));
    }
  }
}
