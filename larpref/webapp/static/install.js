// Stores builds for sw.js to serve. A file is kept under its hash, and a build's manifest is written only
// once all its files are there: as "accepted" the first time, and after that as "waiting", until consent.
const install = (() => {
  const NAME = `larpref:${larpref.base}:files`;
  const PARALLEL_DOWNLOADS = 4;
  const STALL_MS = 60_000;
  const TYPES = {
    html: "text/html; charset=utf-8", js: "text/javascript", mjs: "text/javascript",
    wasm: "application/wasm", json: "application/json", svg: "image/svg+xml", png: "image/png",
  };
  const secure = isSecureContext && "serviceWorker" in navigator && "locks" in navigator;
  const status = { ready: false, progress: 0, failed: null, cause: null, update: false, version: null, secure };
  const otherTabs = new BroadcastChannel(NAME);
  let firstDownload = false;

  const key = (name) => new URL(`stored/${name}`, BASE).href;
  const read = async (cache, name) => (await cache.match(key(name)))?.json();
  const write = (cache, name, manifest) => cache.put(key(name), new Response(JSON.stringify(manifest)));
  const storedKeys = async (cache) => new Set((await cache.keys()).map((request) => request.url));
  const lacking = (manifest, keys) => Object.entries(manifest.files).filter(([, f]) => !keys.has(key(f.hash)));
  const alone = (job, work) => navigator.locks.request(`${NAME}:${job}`, async () => work(await caches.open(NAME)));

  // `failed` is for whoever debugs. The app words `cause`, and what has none came from the browser's storage.
  const fault = (cause, message) => Object.assign(new Error(message), { kind: cause });
  const failure = (error) => ({
    failed: error ? error.message || error.name : null,
    cause: error ? error.kind ?? (error.name === "QuotaExceededError" ? "full" : "browser") : null,
  });

  function report(changes) {
    if (Object.entries(changes).every(([name, value]) => status[name] === value)) return;
    Object.assign(status, changes);
    if (firstDownload) loading.downloading(status.progress);
    larpref.emit("status", status);
  }

  // A connection that goes silent fails, or it would hold the lock for ever.
  async function download(path, count = () => {}) {
    const stop = new AbortController();
    const watch = () => setTimeout(() => stop.abort(), STALL_MS);
    let timer = watch();
    try {
      const response = await fetch(`${path}?fresh`, { cache: "no-store", signal: stop.signal });
      if (!response.ok) throw fault("server", `HTTP ${response.status}`);
      const chunks = [];
      for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; ) {
        clearTimeout(timer);
        timer = watch();
        chunks.push(part.value);
        count(part.value.length);
      }
      return await new Blob(chunks).arrayBuffer();
    } catch (error) {
      throw fault(error.kind ?? "network", `${path}: ${error.message}`);
    } finally {
      clearTimeout(timer);
    }
  }

  async function latestManifest() {
    const bytes = await download(BUILD.manifest);
    try {
      const manifest = JSON.parse(new TextDecoder().decode(bytes));
      if (!manifest.version || !manifest.files) throw new Error("not a build");
      return manifest;
    } catch (error) {
      throw fault("portal", `${BUILD.manifest}: ${error.message}`);
    }
  }

  async function storeFiles(cache, manifest) {
    const queue = lacking(manifest, await storedKeys(cache));
    const total = queue.reduce((sum, [, file]) => sum + file.size, 0);
    let received = 0;
    const count = (bytes) => report({ progress: Math.min(99, Math.floor((100 * (received += bytes)) / total)) / 100 });
    const lanes = Array.from({ length: PARALLEL_DOWNLOADS }, async () => {
      while (queue.length) {
        const [path, file] = queue.shift();
        const bytes = await download(path, count);
        const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
        const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
        if (hash !== file.hash) throw fault("damaged", `${path}: SHA-256`);
        const type = TYPES[path.split(".").pop()] ?? "application/octet-stream";
        await cache.put(key(hash), new Response(bytes, { headers: { "Content-Type": type } }));
      }
    });
    const broken = (await Promise.allSettled(lanes)).find((lane) => lane.status === "rejected");
    if (broken) throw broken.reason;
  }

  async function prune(cache, manifests) {
    const hashes = manifests.flatMap((manifest) => Object.values(manifest.files).map((file) => file.hash));
    const kept = new Set(["accepted", "waiting", ...hashes].map(key));
    for (const url of await storedKeys(cache)) if (!kept.has(url)) await cache.delete(url);
  }

  async function record(cache, latest) {
    const accepted = (await read(cache, "accepted")) ?? latest;
    if (accepted.version === latest.version) await accept(cache, latest);
    else await write(cache, "waiting", latest);
    await prune(cache, [accepted, latest]);
  }

  async function accept(cache, manifest) {
    await write(cache, "accepted", manifest);
    await cache.delete(key("waiting"));
  }

  // A tab left open while another accepted an update is offered it too.
  async function survey() {
    const cache = await caches.open(NAME);
    const [accepted, waiting, keys, registration] = await Promise.all([
      read(cache, "accepted"), read(cache, "waiting"), storedKeys(cache), navigator.serviceWorker.getRegistration(),
    ]);
    const whole = (manifest) => Boolean(manifest) && !lacking(manifest, keys).length;
    const version = status.version ?? accepted?.version ?? null;
    const ready = whole(accepted) && registration?.scope === BASE.href && Boolean(registration.active);
    const update = (whole(waiting) && waiting.version !== version) || (ready && accepted.version !== version);
    report({ ready, version, update, ...(ready && { progress: 1 }) });
    return accepted;
  }

  async function register() {
    const registration = await navigator.serviceWorker.register("sw.js").catch((error) => {
      throw error instanceof TypeError ? fault("server", error.message) : error;
    });
    const worker = registration.active ?? registration.installing ?? registration.waiting;
    while (worker.state !== "activated") {
      if (worker.state === "redundant") throw new Error("sw.js");
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    }
  }

  // Having no signal is no failure for an app that is already whole, unless the user asked.
  async function check({ asked = false } = {}) {
    if (!secure) return status;
    let reached = false;
    let failed = null;
    try {
      await alone("download", async (cache) => {
        const latest = await latestManifest();
        reached = true;
        await register();
        await storeFiles(cache, latest);
        await alone("manifests", () => record(cache, latest));
      });
    } catch (error) {
      if (asked || reached || !status.ready) failed = error;
    }
    await survey().catch((error) => { failed ??= error; });
    report(failure(failed));
    otherTabs.postMessage(null);
    return status;
  }

  async function apply() {
    try {
      await alone("manifests", async (cache) => {
        const waiting = await read(cache, "waiting");
        if (waiting && !lacking(waiting, await storedKeys(cache)).length) await accept(cache, waiting);
      });
    } catch (error) {
      return report(failure(error));
    }
    await snapshots.drop();
    otherTabs.postMessage(null);
    location.reload();
  }

  // A first visit stores the app before starting it, so that nothing is downloaded twice.
  async function prepare() {
    if (!secure) return;
    try {
      if (await survey()) return;
    } catch (error) {
      return report(failure(error));
    }
    firstDownload = true;
    await check();
    firstDownload = false;
    loading.downloading(1);
  }

  // Whether the files that this tab would get are still those that it started from.
  const isCurrent = async () => (await survey())?.version === status.version && status.ready;

  otherTabs.onmessage = () => survey();
  Object.assign(larpref.handlers, {
    status: () => status,
    check_update: () => check({ asked: true }),
    apply_update: apply,
  });
  return { prepare, check, isCurrent };
})();
