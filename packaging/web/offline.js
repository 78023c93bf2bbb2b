// The page's side of worker.js. A browser has service workers only on HTTPS or the machine itself.

const longestWaitForWorker = 3000;

/** Keeps a copy of the site. If that fails, the site still works with a network. */
export function keepForOffline() {
  navigator.serviceWorker?.register("worker.js", { updateViaCache: "none" }).catch(() => {});
}

/** If a newer edition has arrived whole, and no other tab has the game open, loads the page again with it. */
export async function takeUpdate() {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) {
    return;
  }
  const hasTakenOver = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isAlone }) => isAlone || resolve(false);
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    setTimeout(resolve, longestWaitForWorker, true);
    waiting.postMessage("take over", [port2]);
  });
  if (hasTakenOver && !waiting.state.startsWith("install")) {
    location.reload();
    await new Promise(() => {});
  }
}
