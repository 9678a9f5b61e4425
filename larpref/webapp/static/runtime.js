// Loads Pyodide with the app's files, for worker.js and maker.js. Archives come from the bytecode cache once
// boot.py has stored them there.
import { loadPyodide } from "./pyodide/pyodide.mjs";

export const BASE = new URL(".", location.href);
export const BYTECODE = `larpref:${BASE.pathname}:bytecode`;
export const bytecodeUrl = (archive) => new URL(`bytecode/${archive.key}`, BASE).href;
export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

export async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

async function getArchive(archive) {
  const compiled = await self.caches?.match(bytecodeUrl(archive), { cacheName: BYTECODE }).catch(() => null);
  return compiled ?? get(archive.path);
}

// `native` tells of each module whether the start needs it.
export const nativeNames = (native, atStart) => Object.keys(native).filter((name) => native[name] === atStart);
export const nativeFile = async (name) => [`${name}.so`, await bytesOf(await get(`python/${name}.wasm`))];

// A start from the snapshot seldom opens a large file, so each is read on first use, or else by `readRest`.
const unread = [];
export const readRest = () => Promise.all(unread.splice(0).map((read) => read()));

function writeUnread({ FS }, path, blob) {
  let bytes;
  FS.writeFile(path, "");
  Object.defineProperties(FS.lookupPath(path).node, {
    usedBytes: { value: blob.size },
    contents: { get: () => (bytes ??= new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob))) },
  });
  unread.push(async () => { bytes ??= await bytesOf(blob); });
}

// Chrome keeps the first machine code that it makes of Python, fitted to what ran until then. If that was not a
// start from the snapshot, every such start would throw it away, several times. A copied response has none kept.
function keepNoMachineCode() {
  const { instantiateStreaming } = WebAssembly;
  const copy = (response) => new Response(response.body, response);
  WebAssembly.instantiateStreaming = async (source, imports) => instantiateStreaming(copy(await source), imports);
}

// `more` are promises of other files, and `options` go to Pyodide.
export async function loadRuntime({ archives, native, runtime }, more, options = {}) {
  self.larprefNative = Object.keys(native).join(" ");
  const restoring = Boolean(options._loadSnapshot);
  if (!restoring) keepNoMachineCode();
  const files = Promise.all([...more, get("python/boot.py").then(async (file) => ["boot.py", await bytesOf(file)])]);
  const large = Promise.all([
    ["/app/packages.zip", getArchive(archives.packages)],
    ["/app/app.zip", getArchive(archives.app)],
    ...nativeNames(native, false).map((name) => [`/app/${name}.so`, get(`python/${name}.wasm`)]),
  ].map(async ([path, response]) => [path, await (await response).blob()]));
  const stdlib = getArchive(archives.stdlib).then((response) => response.blob());
  const stdLibURL = restoring ? "data:," : URL.createObjectURL(await stdlib);
  const [pyodide, contents, blobs] = await Promise.all([
    loadPyodide({
      indexURL: new URL("pyodide/", BASE).href,
      lockFileContents: { info: runtime, packages: {} },
      stdLibURL,
      ...options,
    }),
    files,
    large,
  ]).finally(() => URL.revokeObjectURL(stdLibURL));
  if (restoring) blobs.push([`/lib/python${runtime.python.split(".", 2).join("")}.zip`, await stdlib]);
  pyodide.FS.mkdir("/app");
  contents.forEach(([name, bytes]) => pyodide.FS.writeFile(`/app/${name}`, bytes, { canOwn: true }));
  blobs.forEach((file) => writeUnread(pyodide, ...file));
  return pyodide;
}
