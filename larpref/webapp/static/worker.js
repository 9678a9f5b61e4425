// Runs the app in Pyodide. Archives come from the bytecode cache once boot.py has stored them there.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const BASE = new URL(".", location.href);
const BYTECODE = `larpref:${BASE.pathname}:bytecode`;
const LATER_MS = 300;
const flet = {};
const calls = new Map();
let lastCall = 0;

self.larprefCall = (call, json) =>
  new Promise((resolve, reject) => {
    calls.set(++lastCall, { resolve, reject });
    postMessage({ id: lastCall, call, json });
  });

const bytecodeUrl = (archive) => new URL(`bytecode/${archive.key}`, BASE).href;
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

async function getArchive(archive) {
  const compiled = await self.caches?.match(bytecodeUrl(archive), { cacheName: BYTECODE }).catch(() => null);
  return compiled ?? get(archive.path);
}

async function keepArchive(archives, name, bytes) {
  const cache = await caches.open(BYTECODE);
  const current = Object.values(archives).map(bytecodeUrl);
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
  await cache.put(bytecodeUrl(archives[name]), new Response(bytes));
}

async function start({ archives, native, runtime, kept, url }) {
  self.larprefKept = kept;
  self.larprefNative = Object.keys(native).join(" ");
  // `native` tells of each module whether the start needs it.
  const modules = (atStart) =>
    Object.keys(native)
      .filter((name) => native[name] === atStart)
      .map(async (name) => [`${name}.so`, await bytesOf(await get(`python/${name}.wasm`))]);
  const files = Promise.all([
    ...["packages", "app"].map(async (name) => [`${name}.zip`, await bytesOf(await getArchive(archives[name]))]),
    ...modules(true),
    get("python/boot.py").then(async (response) => ["boot.py", await bytesOf(response)]),
  ]);
  const stdLibURL = URL.createObjectURL(await (await getArchive(archives.stdlib)).blob());
  const [pyodide, contents] = await Promise.all([
    loadPyodide({
      indexURL: new URL("pyodide/", BASE).href,
      lockFileContents: { info: runtime, packages: {} },
      stdLibURL,
    }),
    files,
  ]);
  URL.revokeObjectURL(stdLibURL);
  pyodide.FS.mkdir("/app");
  const write = ([name, bytes]) => pyodide.FS.writeFile(`/app/${name}`, bytes, { canOwn: true });
  contents.forEach(write);
  flet.documentUrl = url;
  pyodide.registerJsModule("flet_js", flet);
  self.larprefKeep = async (name, path) =>
    keepArchive(archives, name, pyodide.FS.readFile(path)).catch((error) => console.warn(error));
  await pyodide.runPythonAsync("import sys; sys.path.append('/app'); import boot; boot.run()");
  await flet.start_connection((packet) => {
    const bytes = packet.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  setTimeout(() => modules(false).forEach((file) => file.then(write, console.warn)), LATER_MS);
}

onmessage = async ({ data }) => {
  if (data instanceof Uint8Array) return flet.send(data);
  if (data.event) return self.larprefEvent?.(data.event, data.json);
  if (data.id) {
    const { resolve, reject } = calls.get(data.id);
    calls.delete(data.id);
    return data.error ? reject(new Error(data.error)) : resolve(data.json);
  }
  try {
    await start(data.start);
    postMessage({ started: true });
  } catch (error) {
    await self.caches?.delete(BYTECODE).catch(() => {});
    postMessage({ failed: String(error) });
  }
};
