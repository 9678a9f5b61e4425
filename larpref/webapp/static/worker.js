// Runs the app in Pyodide, from the snapshot if there is a sound one.
import { BYTECODE, bytecodeUrl, loadRuntime, nativeFile, nativeNames, readRest } from "./runtime.js";
import { drop, restore, stored } from "./snapshot.js";

const LATER_MS = 400;
const calls = new Map();
let lastCall = 0;
const early = [];
let send = (packet) => early.push(packet);

self.larprefCall = (call, json) =>
  new Promise((resolve, reject) => {
    if (call === "shown") setTimeout(() => readRest().catch(dropBytecode), LATER_MS);
    calls.set(++lastCall, { resolve, reject });
    postMessage({ id: lastCall, call, json });
  });

const dropBytecode = () => self.caches?.delete(BYTECODE).catch(() => {});

async function keepArchive(archives, name, bytes) {
  const cache = await caches.open(BYTECODE);
  const current = Object.values(archives).map(bytecodeUrl);
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
  await cache.put(bytecodeUrl(archives[name]), new Response(bytes));
}

async function run(pyodide, { archives }) {
  self.larprefKeep = async (name, path) =>
    keepArchive(archives, name, pyodide.FS.readFile(path)).catch((error) => console.warn(error));
  await pyodide.runPythonAsync("import sys; sys.path.append('/app'); import boot; boot.run()");
  const flet = pyodide.pyimport("flet_js");
  await flet.start_connection((packet) => {
    const bytes = packet.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  send = flet.send;
}

async function runRestored(build, key) {
  try {
    const response = await stored(key);
    if (!response) return false;
    const pyodide = await restore(build, response);
    await run(pyodide, build);
    pyodide._api.on_fatal = () => postMessage({ crashed: true });
    return true;
  } catch (error) {
    console.warn(`Starting without the snapshot: ${String(error).trim().split("\n").pop()}`);
    await drop().catch(() => {});
    return false;
  }
}

async function start({ build, snapshot, kept, url }) {
  self.larprefKept = kept;
  self.larprefUrl = url;
  const restored = Boolean(snapshot) && (await runRestored(build, snapshot));
  postMessage({ restored });
  if (!restored) await run(await loadRuntime(build, nativeNames(build.native, true).map(nativeFile)), build);
}

onmessage = async ({ data }) => {
  if (data instanceof Uint8Array) return send(data);
  if (data.event) return self.larprefEvent?.(data.event, data.json);
  if (data.id) {
    const { resolve, reject } = calls.get(data.id);
    calls.delete(data.id);
    return data.error ? reject(new Error(data.error)) : resolve(data.json);
  }
  try {
    await start(data.start);
    postMessage({ started: true });
    early.splice(0).forEach((packet) => send(packet));
  } catch (error) {
    await dropBytecode();
    postMessage({ failed: String(error) });
  }
};
